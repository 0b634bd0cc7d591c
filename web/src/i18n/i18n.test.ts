import { renderHook, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { APP_LANGUAGES, defineText, setLanguage } from ".";
import { useServerText } from "../api/text";
import { formatsFor } from "./format";

const files = import.meta.glob<object>("../**/locales/*.json", { eager: true, import: "default" });

/** Each key with the placeholders that its text uses. */
function outline(texts: object, path = ""): string[] {
  return Object.entries(texts)
    .flatMap(([key, text]: [string, string | object]) =>
      typeof text === "string"
        ? `${path}${key} ${[...new Set(text.match(/{{\w+/g))].sort().join()}`
        : outline(text, `${path}${key}.`),
    )
    .sort();
}

test.each(Object.keys(files).filter((path) => path.endsWith("en.json")))(
  "%s has the same keys and placeholders in every language of the app",
  (path) => {
    for (const { value } of APP_LANGUAGES) {
      const translated = files[path.replace("en.json", `${value}.json`)] ?? {};
      expect(outline(translated), value).toEqual(outline(files[path]!));
    }
  },
);

test("figures follow the locale, and a deadline keeps its day west of Greenwich", () => {
  vi.stubEnv("TZ", "America/Mexico_City");
  expect(formatsFor("es").number(12500.5)).toBe("12.500,5");
  expect(formatsFor("en-US").date("2027-03-01")).toBe("Mar 1, 2027");
  vi.unstubAllEnvs();
});

test("a notice is translated by its code, or else keeps the server's sentence", () => {
  defineText("sample", {
    "./locales/en.json": { default: { codes: { gap: "{{name}} is empty." } } },
    "./locales/es.json": { default: { codes: { gap: "{{name}} está vacío." } } },
  });
  setLanguage("es");
  const word = renderHook(useServerText).result.current;
  expect(word({ code: "gap", message: "Server.", params: { name: "<b> & $t(x)" } })).toBe(
    "<b> & $t(x) está vacío.",
  );
  expect(word({ code: "gap", message: "No name came." })).toBe("No name came.");
  expect(word({ code: "brand_new", message: "Server." })).toBe("Server.");
  expect(word(new TypeError("x is undefined"))).toMatch(/^Algo ha fallado/);
});

test("a code of a feature that is not loaded is translated too, and names no field", async () => {
  setLanguage("es");
  const { result } = renderHook(useServerText);
  const errors = [{ code: "string_too_long", message: "" }];
  await waitFor(() => expect(result.current({ code: "bad_key", message: "" })).toMatch(/clave/), {
    timeout: 15_000,
  });
  expect(
    result.current({ code: "invalid_request", message: "full_name: …", params: { errors } }),
  ).toMatch(/demasiado largo/);
});
