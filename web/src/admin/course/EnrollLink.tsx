import { UserPlus } from "lucide-react";
import { LinkButton } from "../../design";
import { usePower } from "../../session";
import { tabPath } from "./schema";

/** Only for an admin: a course's author is not shown its people. */
export function EnrollLink({ course, label }: { course: { course_id: string }; label: string }) {
  if (usePower(course.course_id) !== "admin") return null;
  return (
    <LinkButton to={tabPath(course, "learners")} variant="primary" icon={UserPlus}>
      {label}
    </LinkButton>
  );
}
