import { Button, Card, Fold, Muted, RadioGroup, Row } from "../../design";
import { Rows } from "./Rows";
import type { Report, Upload } from "./staffList";
import { useText } from "./text";

export const OTHER_NAME = "row_other_name";
const ASKED_AT_ONCE = 10;

interface Props {
  report: Report;
  upload: Upload;
  onAnswer: (upload: Upload) => void;
}

/** Rows that give another name to a number or an address that someone has. */
export function OtherNames({ report, upload, onAnswer }: Props) {
  const t = useText();
  const asked = report.errors.filter(({ code }) => code === OTHER_NAME);
  if (asked.length === 0) return null;
  return (
    <Card>
      <h2>{t("import.otherNames", { count: asked.length })}</h2>
      <Muted>{t("import.otherNamesHint")}</Muted>
      {asked.slice(0, ASKED_AT_ONCE).map(({ row, params: { value, was, now } }) => {
        const question = t("import.otherName", {
          row: String(row),
          value: String(value),
          was: String(was),
          now: String(now),
        });
        return (
          <div key={row} role="group" aria-label={question}>
            <p>{question}</p>
            <Row>
              {(["new_person", "same_person"] as const).map((answer) => (
                <Button
                  key={answer}
                  size="sm"
                  onPress={() =>
                    onAnswer({ ...upload, [answer]: [...(upload[answer] ?? []), row] })
                  }
                >
                  {t(`import.${answer}`)}
                </Button>
              ))}
            </Row>
          </div>
        );
      })}
      {asked.length > ASKED_AT_ONCE && (
        <Row>
          <Button onPress={() => onAnswer({ ...upload, all_same: true })}>
            {t("import.allSame")}
          </Button>
        </Row>
      )}
    </Card>
  );
}

/** Current staff whom the list lacks. */
export function Absentees({ report, upload, onAnswer }: Props) {
  const t = useText();
  if (report.absent === 0) return null;
  return (
    <Card>
      <RadioGroup
        label={t("import.absent", { count: report.absent })}
        options={(["keep", "sites", "all"] as const).map((value) => ({
          value,
          label: t(`import.absent_as.${value}`),
        }))}
        value={upload.absent ?? "keep"}
        onChange={(absent) => onAnswer({ ...upload, absent })}
      />
      <Fold title={t("import.absentWho")}>
        <Rows
          label={t("import.absentWho")}
          headings={[t("name"), t("people.username"), t("field.site"), t("import.outcome")]}
        >
          {report.absentees.map(({ full_name, username, site, marked }) => [
            full_name,
            username,
            site,
            t(marked ? "people.hasLeft" : "import.unchanged"),
          ])}
        </Rows>
      </Fold>
    </Card>
  );
}
