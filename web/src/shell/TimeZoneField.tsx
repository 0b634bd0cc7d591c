import { useMemo } from "react";
import { Select } from "../design";

/** This device's zone. One that names no region, such as Etc/GMT+5, cannot be chosen. */
export function ownTimeZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return /^(?!Etc\/).+\//.test(timeZone) ? timeZone : "UTC";
}

/** Chrome lists these zones under names that their cities no longer have. */
const RENAMED: Record<string, string> = {
  Calcutta: "Kolkata",
  Godthab: "Nuuk",
  Katmandu: "Kathmandu",
  Kiev: "Kyiv",
  Rangoon: "Yangon",
  Saigon: "Ho Chi Minh City",
};

/** The city comes first, so that typing its name finds it in a list. */
export function zoneName(zone: string): string {
  const [listed = "", ...regions] = zone.replaceAll("_", " ").split("/").reverse();
  const city = RENAMED[listed] ?? listed;
  return regions.length ? `${city} (${regions.join(", ")})` : city;
}

interface Props {
  label: string;
  description?: string;
  value: string;
  onChange: (zone: string) => void;
}

export function TimeZoneField(props: Props) {
  const options = useMemo(
    () =>
      // A browser lists a zone under one name, and the chosen one may be its other.
      [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", props.value])]
        .filter((zone) => zone === props.value || !zone.startsWith("Etc/"))
        .map((value) => ({ value, label: zoneName(value) }))
        .sort((one, other) => one.label.localeCompare(other.label)),
    [props.value],
  );
  return <Select {...props} options={options} />;
}
