import { render, renderHook, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { defineText } from ".";
import { directByLanguage, directionOf } from "./direction";

test.each([
  ["ar", "rtl"],
  ["he-IL", "rtl"],
  ["fa", "rtl"],
  ["ur", "rtl"],
  ["hi", "ltr"],
  ["zh-Hant", "ltr"],
  [null, "auto"],
])("%s runs %s", (lang, direction) => expect(directionOf(lang)).toBe(direction));

test("an element's direction follows its language when it appears and when that changes", async () => {
  directByLanguage();
  const marked = (lang: string) => (
    <div>
      <p lang={lang}>words</p>
    </div>
  );
  const { rerender } = render(marked("ar"));
  await waitFor(() => expect(screen.getByText("words").dir).toBe("rtl"));
  rerender(marked("es"));
  await waitFor(() => expect(screen.getByText("words").dir).toBe("ltr"));
});

test("a right-to-left title is set apart in the app's sentence, and any other is left alone", () => {
  const texts = { next: "Next: {{title}}, {{minutes}} min" };
  const useText = defineText("directions", { "./locales/en.json": { default: texts } });
  const t = renderHook(useText).result.current;
  expect(t("next", { title: "ارتدِ PPE", minutes: 5 })).toBe("Next: \u2068ارتدِ PPE\u2069, 5 min");
  expect(t("next", { title: "<b> & a/b", minutes: 5 })).toBe("Next: <b> & a/b, 5 min");
});
