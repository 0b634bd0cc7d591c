import { useMutation } from "@tanstack/react-query";
import { ImageOff, Maximize2, ZoomIn, ZoomOut } from "lucide-react";
import { type ComponentProps, type ReactNode, use, useEffect, useRef, useState } from "react";
import { $api, api, type Schemas } from "../api/client";
import { hasCode } from "../api/errors";
import { Button, Dialog, ErrorBanner, Form, Row, TextArea, toast } from "../design";
import { useLanguage } from "../i18n";
import { isAuthor, MeContext } from "../session";
import styles from "./pictures.module.css";
import { useText } from "./text";

const PHONE_WIDTH = 600;

/** A picture's file. The browser fetches it, and cannot have a session confirmed as a call does. */
export function PictureFile({ hash, alt, ...rest }: { hash: string } & ComponentProps<"img">) {
  const [isRetry, retry] = useState(false);
  const callAndRetry = () =>
    api.GET("/api/v1/auth/me").then(
      () => retry(true),
      () => undefined,
    );
  return (
    <img
      key={String(isRetry)}
      src={`/api/v1/pictures/${hash}/file`}
      alt={alt}
      onError={isRetry ? undefined : () => void callAndRetry()}
      {...rest}
    />
  );
}

interface Props {
  hash: string;
  caption?: string;
  /** In place of the picture's own alternative text. */
  alt?: string;
  /** In place of the plain caption. */
  children?: ReactNode;
}

/** A stored picture, which a tap enlarges. There an admin can also describe it. */
export function Picture({ hash, caption, alt, children = caption }: Props) {
  const t = useText();
  const language = useLanguage();
  const [isOpen, open] = useState(false);
  const { data: stored, error } = $api.useQuery("get", "/api/v1/pictures/{picture_hash}", {
    params: { path: { picture_hash: hash } },
  });
  const described = [alt, stored?.alt, caption].find(Boolean) ?? t("undescribed");
  const image = (
    <PictureFile hash={hash} alt={described} width={stored?.width} height={stored?.height} />
  );
  return (
    <figure className={styles.figure}>
      {hasCode(error, "not_found") ? (
        <span className={styles.gone} lang={language}>
          <ImageOff />
          {t("gone")}
        </span>
      ) : (
        <button type="button" className={styles.frame} onClick={() => open(true)}>
          <span className="visually-hidden" lang={language}>
            {t("enlarge")}{" "}
          </span>
          {image}
          <Maximize2 />
        </button>
      )}
      {children && <figcaption>{children}</figcaption>}
      <Dialog wide="full" title={t("title")} isOpen={isOpen} onClose={() => open(false)}>
        <Enlarged label={described}>{image}</Enlarged>
        {caption && <p>{caption}</p>}
        {stored && !alt && <Describing picture={stored} />}
      </Dialog>
    </figure>
  );
}

/** As wide as there is room for, or wider and scrolled. On a phone only the second is a gain. */
export function Enlarged({ label, children }: { label: string; children: ReactNode }) {
  const t = useText();
  const [zoomed, zoom] = useState(() => window.innerWidth < PHONE_WIDTH);
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const middle = shown.current?.querySelector("mark") ?? shown.current;
    if (zoomed) middle?.scrollIntoView({ block: "center", inline: "center" });
  }, [zoomed]);
  return (
    <>
      <div className={styles.enlarged} role="group" aria-label={label} tabIndex={0}>
        <div ref={shown} data-zoomed={zoomed || undefined}>
          {children}
        </div>
      </div>
      <Row>
        <Button size="sm" icon={zoomed ? ZoomOut : ZoomIn} onPress={() => zoom(!zoomed)}>
          {t(zoomed ? "zoomOut" : "zoomIn")}
        </Button>
      </Row>
    </>
  );
}

function Describing({ picture }: { picture: Schemas["Picture"] }) {
  const t = useText();
  // With what it replaces, so that another admin's text is never overwritten unseen.
  const [typed, type] = useState<{ alt: string; was: string }>();
  const save = useMutation({
    mutationFn: (body: { alt: string; was: string }) =>
      api.PATCH("/api/v1/pictures/{picture_hash}", {
        params: { path: { picture_hash: picture.hash } },
        body,
      }),
    onSuccess: () => (type(undefined), toast(t("described"))),
  });
  const me = use(MeContext);
  if (!me || !isAuthor(me)) return null;
  const was = save.isError ? picture.alt : (typed?.was ?? picture.alt);
  const alt = typed?.alt ?? picture.alt;
  return (
    <Form onSubmit={() => save.mutate({ alt, was })}>
      <TextArea
        label={t("alt")}
        description={t("altHint")}
        rows={2}
        maxLength={500}
        value={alt}
        onChange={(alt) => type({ alt, was })}
      />
      <ErrorBanner error={save.error} />
      <Row>
        <Button type="submit" isPending={save.isPending}>
          {t("saveAlt")}
        </Button>
      </Row>
    </Form>
  );
}
