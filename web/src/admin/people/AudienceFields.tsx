import { Checkbox, Muted } from "../../design";
import { CheckList, toggled } from "../parts/CheckList";
import { type Audience, KINDS } from "./audience";
import styles from "./people.module.css";
import { useText } from "./text";
import { useFacets } from "./usePeople";

interface Props {
  audience: Audience;
  /** As it is stored, which may name a job or a site that nobody has today. */
  saved?: Audience;
  onChange: (audience: Audience) => void;
}

export function AudienceFields({ audience, saved, onChange }: Props) {
  const t = useText();
  const facets = useFacets();
  return (
    <div className={styles.fields}>
      {KINDS.map((kind) => {
        const names = new Set([...facets[kind].map(({ name }) => name), ...(saved?.[kind] ?? [])]);
        return (
          <CheckList key={kind} label={t(`rules.${kind}`)}>
            {names.size === 0 && <Muted>{t("rules.noValues")}</Muted>}
            {[...names].map((name) => (
              <Checkbox
                key={name}
                isSelected={audience[kind].includes(name)}
                onChange={(on) =>
                  onChange({ ...audience, [kind]: toggled(audience[kind], [name], on) })
                }
              >
                {name}
              </Checkbox>
            ))}
          </CheckList>
        );
      })}
    </div>
  );
}
