import { useInfiniteQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, bodyOf, type Schemas } from "../api/client";
import { useServerText } from "../api/text";
import { Banner, Button, FieldLanguage, QueryView, Row, Select, Switch } from "../design";
import { Corrected, ManualBlock } from "../lesson/ManualBlock";
import { OriginalPage } from "../pictures/OriginalPage";
import { Correctable, type Corrections, SaveCorrections, useCorrections } from "./Correcting";
import styles from "./manual.module.css";
import { useText } from "./text";

type Contents = Schemas["ManualContents"];

/** A passage that an answer quotes, and the place of its first block in its section. */
export interface Cited {
  block: number;
  quote: string;
}

interface Props {
  documentId: string;
  contents: Contents;
  /** A section's key. */
  startAt?: string;
  /** In that section. It is marked and brought into sight. */
  cited?: Cited;
  /** Given for those who may correct the reading. It gets the corrected copy. */
  onCorrected?: (copy: Schemas["Document"]) => void;
}

/** A manual from one of its sections on, as SkillNet read it. */
export function ManualText({ documentId, contents, startAt, cited, onCorrected }: Props) {
  const t = useText();
  const word = useServerText();
  const [start, goTo] = useState(
    () => contents.sections.find(({ key }) => key === startAt)?.position ?? 1,
  );
  const corrections = useCorrections(documentId);
  const [correcting, correct] = useState(corrections.all.length > 0);
  const query = useInfiniteQuery({
    queryKey: ["get", "manual text", documentId, start],
    initialPageParam: { section: start, block: 0 },
    queryFn: ({ pageParam }) =>
      bodyOf(
        api.GET("/api/v1/documents/{document_id}/text", {
          params: { path: { document_id: documentId }, query: pageParam },
        }),
      ),
    getNextPageParam: ({ next }) => next,
  });
  const { fetchNextPage } = query;
  const next = query.data?.pages.at(-1)?.next;
  const citedIn = (position: number) =>
    contents.sections[position - 1]?.key === startAt ? cited : undefined;
  const citedIsFurtherOn = next && next.block <= (citedIn(next.section)?.block ?? -1);
  useEffect(() => {
    if (citedIsFurtherOn && next.section === start) void fetchNextPage();
  }, [citedIsFurtherOn, next, start, fetchNextPage]);
  return (
    <>
      {contents.warnings.map((warning) => (
        <Banner key={warning.code} tone="warn" role="note">
          {word(warning)}
        </Banner>
      ))}
      <Select
        label={t("goTo")}
        options={contents.sections.map(({ position, heading, level }) => ({
          value: String(position),
          label: "\u2003".repeat(Math.min(level - 1, 3)) + heading,
        }))}
        value={String(start)}
        onChange={(position) => goTo(Number(position))}
      />
      {onCorrected && (
        <Switch isSelected={correcting} onChange={correct}>
          {t("correct.switch")}
        </Switch>
      )}
      <QueryView query={query}>
        {({ pages }) => (
          <article className={styles.manual}>
            {pages
              .flatMap(({ sections }) => sections)
              .map((section) => (
                <Section
                  key={`${section.position} ${section.first_block}`}
                  {...{ documentId, contents, section }}
                  cited={citedIn(section.position)}
                  corrections={correcting ? corrections : undefined}
                />
              ))}
            {query.hasNextPage && (
              <Row justify="center">
                <Button
                  isPending={query.isFetchingNextPage}
                  onPress={() => void query.fetchNextPage()}
                >
                  {t("more")}
                </Button>
              </Row>
            )}
          </article>
        )}
      </QueryView>
      {onCorrected && <SaveCorrections {...{ documentId, corrections }} onSaved={onCorrected} />}
    </>
  );
}

interface SectionProps extends Pick<Props, "documentId" | "contents" | "cited"> {
  section: Schemas["ShownSection"];
  corrections?: Corrections;
}

function isCited({ block, quote }: Cited, place: number, text: string) {
  const follows = place > block && place - block < quote.split("\n").length;
  return place === block || (follows && !!text && quote.includes(text));
}

/** After the frame in which the app puts a new screen at its top. */
function bringIntoSight(element: HTMLElement | null) {
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: "start" }));
}

function Section({ documentId, contents, section, cited, corrections }: SectionProps) {
  const t = useText();
  const { position, first_block, heading, page } = section;
  const lang = contents.language ?? undefined;
  return (
    <FieldLanguage value={lang}>
      {" "}
      <section>
        {first_block === 0 && (
          <header>
            <Correctable corrections={corrections} read={{ section: position, text: heading }}>
              {({ text }) => (
                <h2 lang={lang} data-level={section.level}>
                  {text}
                </h2>
              )}
            </Correctable>
            <Corrected correction={section.correction} />
            {contents.has_original_pages && page !== null && !section.withheld && (
              <OriginalPage documentId={documentId} page={page} quote={heading} />
            )}
          </header>
        )}
        {section.withheld && <Banner role="note">{t("withheld")}</Banner>}
        {section.blocks.map((block, at) => (
          <Correctable
            key={at}
            corrections={corrections}
            read={{
              section: position,
              block: first_block + at,
              ...(block.kind === "table" ? { rows: block.rows } : { text: block.text }),
            }}
          >
            {({ text, rows }) => (
              <div
                lang={lang}
                ref={cited?.block === first_block + at ? bringIntoSight : undefined}
                {...(cited &&
                  isCited(cited, first_block + at, block.text) && {
                    className: styles.cited,
                    "aria-current": "location",
                  })}
              >
                <ManualBlock block={{ ...block, text: text ?? block.text, rows: rows ?? [] }} />
              </div>
            )}
          </Correctable>
        ))}
      </section>
    </FieldLanguage>
  );
}
