import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, FileSearch } from "lucide-react";
import { useState } from "react";
import { api, bodyOf } from "../api/client";
import { Button, Dialog, IconButton, Muted, QueryView, Row } from "../design";
import { Enlarged } from "./Picture";
import styles from "./pictures.module.css";
import { useText } from "./text";

interface Props {
  documentId: string;
  page: number;
  quote?: string;
}

/** A button that opens a PDF's page as it looks, with the quote marked. */
export function OriginalPage(props: Props) {
  const t = useText();
  const [isOpen, open] = useState(false);
  return (
    <div className={styles.original}>
      <Button variant="quiet" size="sm" icon={FileSearch} onPress={() => open(true)}>
        {t("original.open", { page: props.page })}
      </Button>
      <Dialog wide title={t("original.title")} isOpen={isOpen} onClose={() => open(false)}>
        <Pages {...props} />
      </Dialog>
    </div>
  );
}

function Pages({ documentId, ...cited }: Props) {
  const t = useText();
  const [{ page, quote = "" }, turnTo] = useState(cited);
  const query = useQuery({
    queryKey: ["original page", documentId, page, quote],
    queryFn: () =>
      bodyOf(
        api.POST("/api/v1/documents/{document_id}/pages/{page}", {
          params: { path: { document_id: documentId, page } },
          body: { quote: quote.slice(0, 8000) },
        }),
      ),
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
  const percent = (share: number) => `${share * 100}%`;
  return (
    <QueryView query={query}>
      {({ page, page_count, image, width, height, marks }) => (
        <>
          <Row justify="between">
            <IconButton
              icon={ChevronLeft}
              label={t("original.previous")}
              isDisabled={page === 1}
              onPress={() => turnTo({ page: page - 1 })}
            />
            <p role="status">{t("original.place", { page, total: page_count })}</p>
            <IconButton
              icon={ChevronRight}
              label={t("original.next")}
              isDisabled={page === page_count}
              onPress={() => turnTo({ page: page + 1 })}
            />
          </Row>
          {quote && marks.length === 0 && <Muted>{t("original.unmarked")}</Muted>}
          <Enlarged label={t("original.title")}>
            <span className={styles.sheet}>
              <img src={image} alt={t("original.alt", { page })} width={width} height={height} />
              {marks.map((mark, at) => (
                <mark
                  key={at}
                  ref={at ? undefined : (it) => it?.scrollIntoView({ block: "center" })}
                  style={{
                    left: percent(mark.left),
                    top: percent(mark.top),
                    width: percent(mark.width),
                    height: percent(mark.height),
                  }}
                />
              ))}
            </span>
          </Enlarged>
        </>
      )}
    </QueryView>
  );
}
