import { createStore } from "../api/store";
import type { Passage } from "./passages";
import { voiceFor } from "./voices";

/** The device has one voice at a time. This names the button that has it. */
const speaker = createStore<string | null>(null);
// Held, as a browser may collect an utterance before it has said that it ended.
let queued: SpeechSynthesisUtterance[] = [];
let speaking: string | null = null;

export const useSpeaker = speaker.useValue;

export function silence(): void {
  queued = [];
  speaking = null;
  speechSynthesis.cancel();
  speaker.update(() => null);
}

/** A passage in a language with no voice is passed over: another voice would garble it. */
export function speak(name: string, passages: readonly Passage[], onFailure: () => void): void {
  silence();
  queued = passages.flatMap(({ text, lang }) => {
    const voice = voiceFor(lang);
    return voice ? Object.assign(new SpeechSynthesisUtterance(text), { voice, lang }) : [];
  });
  if (queued.length > 0) speaker.update(() => (speaking = name));
  for (const utterance of queued) {
    utterance.onend = () => utterance === queued.at(-1) && silence();
    utterance.onerror = ({ error }) => {
      if (!queued.includes(utterance)) return;
      silence();
      if (error !== "interrupted" && error !== "canceled") onFailure();
    };
    speechSynthesis.speak(utterance);
  }
}

export function silenceIfSpeaking(name: string): void {
  if (speaking === name) silence();
}
