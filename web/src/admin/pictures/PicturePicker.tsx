import { useMutation } from "@tanstack/react-query";
import { ImagePlus, Trash2, Upload } from "lucide-react";
import { useState } from "react";
import { FileTrigger } from "react-aria-components";
import { useParams } from "react-router";
import { $api, type Schemas } from "../../api/client";
import { Button, Dialog, ErrorBanner, IconButton, Muted, QueryView, Row } from "../../design";
import { Picture, PictureFile } from "../../pictures/Picture";
import styles from "./picker.module.css";
import { useText } from "./text";
import { uploadPicture } from "./upload";

export type Chosen = Schemas["CoursePicture"];

const KINDS = ["image/png", "image/jpeg", "image/webp", "image/gif", "image/avif", "image/bmp"];

/** Those of the course in the address: its own uploads, and its manual's. */
export function PicturePicker(props: { onChosen: (picture: Chosen) => void; onClose: () => void }) {
  const t = useText();
  const { courseId: course_id = "" } = useParams();
  const query = $api.useQuery("get", "/api/v1/courses/{course_id}/pictures", {
    params: { path: { course_id } },
  });
  const upload = useMutation({
    mutationFn: (file: File) => uploadPicture(course_id, file),
    onSuccess: (picture) => props.onChosen(picture),
  });
  const remove = $api.useMutation("delete", "/api/v1/courses/{course_id}/pictures/{picture_hash}");
  return (
    <Dialog wide isOpen title={t("title")} onClose={props.onClose}>
      <Row>
        <FileTrigger
          acceptedFileTypes={KINDS}
          onSelect={(files) => files?.[0] && upload.mutate(files[0])}
        >
          <Button variant="primary" icon={Upload} isPending={upload.isPending}>
            {t("upload")}
          </Button>
        </FileTrigger>
      </Row>
      <ErrorBanner error={upload.error ?? remove.error} />
      <QueryView query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Muted>{t("none")}</Muted>
          ) : (
            <ul className={styles.pictures}>
              {items.map((picture, at) => {
                const { hash, caption, alt, section } = picture;
                const named = [caption, alt, section?.split(" > ").at(-1)].find(Boolean);
                const name = named ?? t("uploaded", { number: at + 1 });
                return (
                  <li key={hash}>
                    <button type="button" onClick={() => props.onChosen(picture)}>
                      <PictureFile hash={hash} alt="" loading="lazy" />
                      {name}
                    </button>
                    {section === null && (
                      <IconButton
                        size="sm"
                        icon={Trash2}
                        label={t("delete", { name })}
                        onPress={() =>
                          remove.mutate({ params: { path: { course_id, picture_hash: hash } } })
                        }
                      />
                    )}
                  </li>
                );
              })}
            </ul>
          )
        }
      </QueryView>
    </Dialog>
  );
}

/** The picture of a question or an exercise, by its hash. */
export function PictureField(props: { value?: string; onChange: (hash?: string) => void }) {
  const t = useText();
  const [choosing, choose] = useState(false);
  return (
    <div>
      {props.value && <Picture hash={props.value}>{t("describe")}</Picture>}
      <Row gap={2}>
        <Button size="sm" icon={ImagePlus} onPress={() => choose(true)}>
          {t(props.value ? "replace" : "add")}
        </Button>
        {props.value && (
          <Button size="sm" variant="quiet" onPress={() => props.onChange(undefined)}>
            {t("remove")}
          </Button>
        )}
      </Row>
      {choosing && (
        <PicturePicker
          onChosen={({ hash }) => (choose(false), props.onChange(hash))}
          onClose={() => choose(false)}
        />
      )}
    </div>
  );
}
