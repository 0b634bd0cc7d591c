import { Checkbox, Muted } from "../../design";
import { CheckList, toggled } from "../parts/CheckList";
import { useText } from "./text";
import { useFacets } from "./usePeople";

export function ManagedSites(props: { chosen: string[]; onChange: (sites: string[]) => void }) {
  const t = useText();
  const sites = [...new Set([...useFacets().sites.map(({ name }) => name), ...props.chosen])];
  return (
    <CheckList label={t("field.managed_sites")} description={t("people.managedSitesHint")}>
      {sites.length === 0 && <Muted>{t("rules.noValues")}</Muted>}
      {sites.map((site) => (
        <Checkbox
          key={site}
          isSelected={props.chosen.includes(site)}
          onChange={(on) => props.onChange(toggled(props.chosen, [site], on))}
        >
          {site}
        </Checkbox>
      ))}
    </CheckList>
  );
}
