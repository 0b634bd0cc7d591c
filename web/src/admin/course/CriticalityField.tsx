import { RadioGroup } from "../../design";
import { useText } from "./text";

const CRITICALITIES = ["critical", "required", "recommended", "contextual"] as const;
type Criticality = (typeof CRITICALITIES)[number];

export function CriticalityField(props: {
  value: Criticality;
  onChange: (to: Criticality) => void;
}) {
  const t = useText();
  return (
    <RadioGroup
      {...props}
      label={t("criticality.label")}
      options={CRITICALITIES.map((value) => ({
        value,
        label: t(`criticality.${value}`),
        description: t(`criticality.${value}Hint`),
      }))}
    />
  );
}
