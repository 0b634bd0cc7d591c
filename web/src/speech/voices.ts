import { useSyncExternalStore } from "react";

// Some browsers have no speech at all.
const synthesis = () => window.speechSynthesis as SpeechSynthesis | undefined;

/** Android writes en_GB. */
const tagOf = (lang: string) => lang.replaceAll("_", "-").toLowerCase();
const languageOf = (lang: string) => tagOf(lang).split("-")[0];

/** Only a voice on the device itself: any other would send the manual's words to its maker. */
export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const able = (synthesis()?.getVoices() ?? []).filter(
    (voice) => voice.localService && languageOf(voice.lang) === languageOf(lang),
  );
  if (able.length === 0) return undefined;
  // Chinese with no region is Mandarin, whatever Cantonese voice comes first.
  const { language, region } = new Intl.Locale(lang).maximize();
  const wanted = [lang, ...navigator.languages, `${language}-${region}`].map(tagOf);
  const [closest] = wanted.flatMap((tag) => able.filter((voice) => tagOf(voice.lang) === tag));
  return closest ?? able[0];
}

function subscribe(onChange: () => void) {
  const source = synthesis();
  source?.addEventListener("voiceschanged", onChange);
  return () => source?.removeEventListener("voiceschanged", onChange);
}

/** A browser lists its voices a moment after it is first asked. */
export function useHasVoice(lang: string | undefined): boolean {
  return useSyncExternalStore(subscribe, () => !!lang && !!voiceFor(lang));
}
