import { $api, type Schemas } from "../../api/client";
import { Button, FormDialog, Row, Switch, TextField, toast } from "../../design";
import { useDraft } from "../../session/useDraft";
import { wholeNumber } from "./numbers";
import { useText } from "./text";

export const SETTINGS = "/api/v1/settings/exercises";

const RANGES = {
  max_points: [1, 10_000],
  passing_score: [1, 100],
  fuzzy_matching_threshold: [50, 100],
  minCorrectConnections: [1, 20],
} as const;
const SWITCHES = [
  "allow_partial_credit",
  "case_sensitive",
  "normalize_text",
  "validateKeywords",
  "allowPartialMatches",
  "strictOrder",
] as const;
const FOR_EVERY_TYPE = ["max_points", "passing_score", "allow_partial_credit"];

type Figure = keyof typeof RANGES;
type Draft = Record<Figure, string> & Record<(typeof SWITCHES)[number], boolean>;

function draftOf({ special_rules, ...settings }: Schemas["Settings"]): Draft {
  const likeness = settings.fuzzy_matching_threshold;
  return {
    ...settings,
    ...special_rules,
    max_points: String(settings.max_points),
    passing_score: String(settings.passing_score),
    fuzzy_matching_threshold: likeness === null ? "" : String(Math.round(likeness * 100)),
    minCorrectConnections: String(special_rules.minCorrectConnections),
  };
}

function settingsOf(draft: Draft) {
  const { minCorrectConnections, validateKeywords, allowPartialMatches, strictOrder, ...rest } =
    draft;
  const likeness = wholeNumber(draft.fuzzy_matching_threshold);
  return {
    ...rest,
    max_points: wholeNumber(draft.max_points),
    passing_score: wholeNumber(draft.passing_score),
    fuzzy_matching_threshold: likeness === undefined ? null : likeness / 100,
    special_rules: {
      minCorrectConnections: wholeNumber(minCorrectConnections),
      validateKeywords,
      allowPartialMatches,
      strictOrder,
    },
  };
}

function fits(figure: Figure, typed: string): boolean {
  if (figure === "fuzzy_matching_threshold" && !typed.trim()) return true;
  const [least, most] = RANGES[figure];
  const value = wholeNumber(typed);
  return value !== undefined && value >= least && value <= most;
}

type Props = Schemas["TypeSettings"] & { name: string; onClose: () => void };

/** Offers only the settings that mean something for the type. */
export function TypeSettingsDialog({ type, settings, defaults, adjustable, name, onClose }: Props) {
  const t = useText();
  const [draft, setDraft, discard] = useDraft(`exercise-settings.${type}`, draftOf(settings));
  const done = () => {
    discard();
    onClose();
  };
  const save = $api.useMutation("put", `${SETTINGS}/{type_name}`, {
    onSuccess: () => {
      toast(t("settings.saved"));
      done();
    },
  });
  const offered = (setting: string) => [...FOR_EVERY_TYPE, ...adjustable].includes(setting);
  const figures = (Object.keys(RANGES) as Figure[]).filter(offered);
  return (
    <FormDialog
      title={name}
      write={save}
      canSubmit={figures.every((figure) => fits(figure, draft[figure]))}
      onSubmit={() =>
        save.mutate({ params: { path: { type_name: type } }, body: settingsOf(draft) })
      }
      onClose={onClose}
      onCancel={done}
    >
      {figures.map((figure) => (
        <TextField
          key={figure}
          label={t(`settings.${figure}`)}
          description={figure === "fuzzy_matching_threshold" ? t("settings.fuzzyHint") : undefined}
          inputMode="numeric"
          error={
            fits(figure, draft[figure])
              ? undefined
              : t("range", { least: RANGES[figure][0], most: RANGES[figure][1] })
          }
          value={draft[figure]}
          onChange={(typed) => setDraft({ ...draft, [figure]: typed })}
        />
      ))}
      {SWITCHES.filter(offered).map((setting) => (
        <Switch
          key={setting}
          description={t(`settings.${setting}Hint`)}
          isSelected={draft[setting]}
          onChange={(on) => setDraft({ ...draft, [setting]: on })}
        >
          {t(`settings.${setting}`)}
        </Switch>
      ))}
      <Row>
        <Button variant="quiet" size="sm" onPress={() => setDraft(draftOf(defaults))}>
          {t("settings.defaults")}
        </Button>
      </Row>
    </FormDialog>
  );
}
