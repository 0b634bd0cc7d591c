import { type ReactNode, useState } from "react";
import type { Schemas } from "../../api/client";
import { Muted } from "../../design";
import { useExerciseText } from "../../exercises";
import styles from "./marking.module.css";
import { useText } from "./text";

type Answer = Record<string, unknown>;
type Answered = Pick<Schemas["ToMark"], "view" | "answer"> & {
  language?: string;
  recording?: Schemas["RecordingRead"] | null;
};
interface Passage {
  label?: string;
  text: unknown;
  isOwn?: boolean;
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.part}>
      <h4>{title}</h4>
      {children}
    </div>
  );
}

export function Task({ view, language }: Answered) {
  const t = useText();
  const texts = [
    view.instruction,
    view.passage,
    "context" in view && view.context,
    "question" in view && view.question,
    ...("evidence" in view ? view.evidence.map(({ title, text }) => `${title}: ${text}`) : []),
  ];
  return (
    <Part title={t("answer.task")}>
      {texts.map(
        (text, at) =>
          text && (
            <p key={at} lang={language}>
              {text}
            </p>
          ),
      )}
    </Part>
  );
}

/** Those in the learner's own words or voice, which read better as text than in their player. */
export function isOpenType({ type }: Answered["view"]): boolean {
  return [
    "practical_case",
    "dialogue",
    "tribunal_opiniones",
    "debate_digital",
    "matriz_perspectivas",
    "detective_textual",
    "rueda_inferencias",
    "podcast_argumentativo",
  ].includes(type);
}

function usePassages({ view, answer }: Answered): Passage[] {
  const t = useText();
  const asked = useExerciseText();
  if (!answer) return [];
  const fields = (...names: ("argument" | "counterargument" | "title" | "description")[]) =>
    names.map((name) => ({ label: t(`answer.${name}`), text: answer[name] }));
  switch (view.type) {
    case "dialogue":
      return [
        { role: "persona" as const, text: view.opening },
        ...(answer.messages as Schemas["DialogueMessage"][]),
      ].map(({ role, text }) => ({ label: t(`answer.${role}`), text, isOwn: role === "learner" }));
    case "matriz_perspectivas": {
      const cells = (answer.perspectives ?? {}) as Answer;
      return view.perspectives.map(({ id, text }) => ({ label: text, text: cells[id] }));
    }
    case "rueda_inferencias": {
      const texts = (answer.fragments ?? {}) as Answer;
      return view.fragments.map(({ id, text, category }) => ({
        label: `${text} ${asked(`wheel.${category}`)}`,
        text: texts[id],
      }));
    }
    case "detective_textual":
      return ((answer.connections ?? []) as (Answer | null)[]).map((link) => ({
        label: [link?.from, link?.to].filter((end) => typeof end === "string").join(" – "),
        text: link?.relationship,
      }));
    case "debate_digital":
      return fields("argument", "counterargument");
    case "podcast_argumentativo":
      return fields("title", "description");
    default:
      return [{ text: view.type === "practical_case" ? answer.response : answer.opinion }];
  }
}

export function Work({ view, answer, recording, language }: Answered) {
  const t = useText();
  const passages = usePassages({ view, answer });
  return (
    <Part title={t("answer.theirs")}>
      {!answer && <Muted>{t("answer.erased")}</Muted>}
      {recording?.listen_url && <Listen url={recording.listen_url} name={recording.filename} />}
      {answer && !recording && view.type === "podcast_argumentativo" && (
        <Muted>{t("answer.noRecording")}</Muted>
      )}
      {passages.map(({ label, text, isOwn = true }, at) => (
        <p key={at} className={styles.said} data-own={isOwn || undefined}>
          {label && <strong>{label}</strong>}
          {typeof text === "string" && text.trim() ? (
            <span lang={language}>{text}</span>
          ) : (
            <em>{t("answer.blank")}</em>
          )}
        </p>
      ))}
    </Part>
  );
}

function Listen({ url, name }: { url: string; name: string }) {
  const t = useText();
  // Each refetch signs the link anew, and a new link would stop the sound.
  const [source, setSource] = useState(url);
  return (
    // eslint-disable-next-line jsx-a11y/media-has-caption -- a learner's own voice has no captions
    <audio
      controls
      preload="metadata"
      src={source}
      aria-label={t("answer.listen", { name })}
      onError={() => setSource(url)}
    />
  );
}

export function Expected({ solution, language }: Schemas["ToMark"]) {
  const t = useText();
  if (solution?.lines.length === 0 && !solution.explanation) return null;
  return (
    <Part title={t("answer.expected")}>
      {solution ? (
        <Lines solution={solution} lang={language} />
      ) : (
        <Muted>{t("answer.withheld")}</Muted>
      )}
    </Part>
  );
}

export function Lines({ solution, lang }: { solution: Schemas["Shown"]; lang?: string }) {
  return (
    <div lang={lang}>
      <ul>
        {solution.lines.map(({ about, text }, at) => (
          <li key={at}>{about ? `${about}: ${text}` : text}</li>
        ))}
      </ul>
      {solution.explanation && <p>{solution.explanation}</p>}
    </div>
  );
}
