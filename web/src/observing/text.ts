import { defineText } from "../i18n";
import en from "./locales/en.json";
import es from "./locales/es.json";

export const useText = defineText("observing", en, es);
