import { useState } from "react";
import { Button as Pressable } from "react-aria-components";
import { Link } from "react-router";
import type { Schemas } from "../../api/client";
import { Muted, Table } from "../../design";
import { useFormat } from "../../i18n/format";
import { type Opened, StandingDialog } from "./StandingDialog";
import { STATUSES } from "./standing";
import { Status } from "./Status";
import styles from "./team.module.css";
import { useText } from "./text";

interface Props {
  people: Schemas["MatrixRow"][];
  courses: Schemas["Column"][];
  counts?: Schemas["Totals"]["by_course"];
}

/** A table on a desk. On a phone each row becomes a card that lists the person's courses. */
export function Matrix({ people, courses, counts }: Props) {
  const t = useText();
  const [opened, open] = useState<Opened>();
  return (
    <div className={styles.matrix}>
      <Table label={t("matrix.label")}>
        <thead>
          <tr>
            <th scope="col">{t("matrix.person")}</th>
            {courses.map(({ id, title }) => (
              <th key={id} scope="col">
                {title}
                <CourseCount counts={counts?.[id]} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {people.map((person) => (
            <tr key={person.id}>
              <th scope="row">
                <Link to={`/team/people/${person.id}`}>{person.full_name}</Link>
                <Muted>{[person.job_title, person.site].filter(Boolean).join(" · ")}</Muted>
                {person.cells.length === 0 && <Muted>{t("matrix.nothing")}</Muted>}
              </th>
              {courses.map((course) => {
                const cell = person.cells.find(({ course_id }) => course_id === course.id);
                return cell ? (
                  <td key={course.id}>
                    <Pressable
                      className={styles.cell}
                      onPress={() => open({ person, course, cell })}
                    >
                      <span className={styles.course}>{course.title}</span> <Status cell={cell} />
                    </Pressable>
                  </td>
                ) : (
                  <td key={course.id} className={styles.unassigned}>
                    <span aria-hidden>–</span>
                    <span className="visually-hidden">{t("matrix.unassigned")}</span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
      {opened && (
        <StandingDialog {...opened} onClose={() => open(undefined)}>
          <Status cell={opened.cell} />
        </StandingDialog>
      )}
    </div>
  );
}

function CourseCount({ counts }: { counts?: Schemas["Counts"] }) {
  const t = useText();
  const format = useFormat();
  if (!counts) return null;
  const all = STATUSES.reduce((sum, status) => sum + counts[status], 0);
  return (
    <Muted>
      {t("totals.ofCourse", { valid: format.number(counts.valid), all: format.number(all) })}
    </Muted>
  );
}
