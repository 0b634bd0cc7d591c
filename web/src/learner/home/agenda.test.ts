import { expect, test } from "vitest";
import { agenda, type Entry } from "./agenda";

const course = (course_id: string, status: string, owed?: string, date?: string) =>
  ({
    course_id,
    status,
    standing: { owed, date },
    course_open: true,
    excused: false,
  }) as Entry["enrollment"];
const names = (entries: Entry[]) => entries.map(({ enrollment }) => enrollment.course_id);

test("the nearest deadline or renewal leads, and a course that cannot be opened never does", () => {
  const { owed, completed } = agenda(
    [
      { ...course("closed", "assigned", "first", "2030-01-01"), course_open: false },
      course("renewed", "completed", undefined, "2031-01-01"),
      { ...course("excused", "in_progress"), excused: true, standing: null },
      { ...course("excused from renewing", "completed"), excused: true, standing: null },
      course("new", "assigned", "first"),
      course("begun", "in_progress", "first"),
      course("due", "assigned", "first", "2030-03-01"),
      course("expiring", "completed", "renewal", "2030-02-01"),
    ],
    [],
  );
  expect(names(owed)).toEqual(["expiring", "due", "begun", "new", "excused", "closed"]);
  expect(names(completed)).toEqual(["renewed", "excused from renewing"]);
});
