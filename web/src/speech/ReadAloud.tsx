import { CircleStop, Volume2 } from "lucide-react";
import { type RefObject, useEffect, useId } from "react";
import { useLocation } from "react-router";
import { Button, toast } from "../design";
import { passagesIn } from "./passages";
import { silence, silenceIfSpeaking, speak, useSpeaker } from "./speaker";
import styles from "./speech.module.css";
import { useText } from "./text";
import { useHasVoice } from "./voices";

interface Props {
  /** The element to read. Each part of it is spoken in the language that it is marked with. */
  source: RefObject<Element | null>;
  lang: string | undefined;
  isDisabled?: boolean;
}

/** Shown only where the device has a voice for the language. */
export function ReadAloud({ lang, ...props }: Props) {
  return useHasVoice(lang) && <Toggle key={lang} {...props} />;
}

function Toggle({ source, isDisabled }: Omit<Props, "lang">) {
  const t = useText();
  const name = useId();
  const speaking = useSpeaker() === name;
  // A lesson stays mounted, hidden, behind its check.
  const { key: screen } = useLocation();
  useEffect(() => {
    const stop = () => silenceIfSpeaking(name);
    document.addEventListener("visibilitychange", stop);
    return () => {
      document.removeEventListener("visibilitychange", stop);
      stop();
    };
  }, [name, screen]);
  const start = () => {
    if (source.current) speak(name, passagesIn(source.current), () => toast(t("failed"), "danger"));
  };
  return (
    <div className={styles.offer}>
      <Button
        variant="quiet"
        size="sm"
        isDisabled={isDisabled}
        icon={speaking ? CircleStop : Volume2}
        onPress={speaking ? silence : start}
      >
        {t(speaking ? "stop" : "read")}
      </Button>
    </div>
  );
}
