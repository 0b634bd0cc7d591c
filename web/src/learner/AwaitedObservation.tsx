import { Link } from "react-router";
import type { Schemas } from "../api/client";
import { Banner } from "../design";
import { useText } from "./text";

export function AwaitedObservation({ enrollment }: { enrollment: Schemas["Enrollment"] }) {
  const t = useText();
  const { observation_awaits: awaited, excused, course_open } = enrollment;
  if (!awaited || excused || !course_open) return null;
  return (
    <Banner role="note" tone={awaited === "signature" ? "warn" : "info"}>
      <p>{t(`observation.${awaited}`)}</p>
      <Link to="/observations">{t(`observation.${awaited}Link`)}</Link>
    </Banner>
  );
}
