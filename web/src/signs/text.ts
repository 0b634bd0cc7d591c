import { defineText } from "../i18n";
import type en from "./locales/en.json";

export const useText = defineText<typeof en>(
  "signs",
  import.meta.glob("./locales/*.json", { eager: true }),
);
