import { Checkbox } from "../../design";
import { CheckList, toggled } from "../parts/CheckList";
import { useFacets } from "../people/usePeople";
import { useText } from "./text";

interface Props {
  chosen: readonly string[];
  /** Those that were saved, which may name a job that nobody has today. */
  saved: readonly string[];
  onChange: (jobs: string[]) => void;
}

export function JobsField({ chosen, saved, onChange }: Props) {
  const t = useText();
  const jobs = [...new Set([...useFacets().job_titles.map(({ name }) => name), ...saved])];
  if (jobs.length === 0) return null;
  return (
    <CheckList label={t("node.jobs")} description={t("node.jobsHint")}>
      {jobs.map((job) => (
        <Checkbox
          key={job}
          isSelected={chosen.includes(job)}
          onChange={(on) => onChange(toggled(chosen, [job], on))}
        >
          {job}
        </Checkbox>
      ))}
    </CheckList>
  );
}
