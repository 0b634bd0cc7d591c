import { render, screen, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { useState } from "react";
import { expect, test } from "vitest";
import { type Answer, answerToSend, type ItemType, QuestionPlayer, type Verdict } from ".";

function play(
  item_type: ItemType | "sort",
  text: string,
  options: string[] = [],
  verdict?: Verdict,
) {
  const question = { item_id: "q", item_type, question: text, options };
  function Screen() {
    const [value, setValue] = useState<Answer | null>(null);
    return (
      <>
        <QuestionPlayer question={question} value={value} onChange={setValue} verdict={verdict} />
        <pre data-testid="sent">{JSON.stringify(answerToSend(question, value))}</pre>
      </>
    );
  }
  render(<Screen />);
  return (): unknown => JSON.parse(screen.getByTestId("sent").textContent);
}

test("a choice is sent as its index", async () => {
  const sent = play("test", "Which?", ["Cash", "Card"]);
  expect(sent()).toBeNull();
  await user.click(screen.getByRole("radio", { name: "Card" }));
  expect(sent()).toEqual({ selected: 1 });
});

test("false is an answer", async () => {
  const sent = play("true_false", "Ice is hot.");
  await user.click(screen.getByRole("radio", { name: "False", checked: false }));
  expect(sent()).toEqual({ answer: false });
  expect(screen.getByRole("radio", { checked: true })).toBe(screen.getByLabelText("False"));
});

test("blanks can be sent once all are filled, in any order", async () => {
  const sent = play("fill_blank", "Within ____ days, with the ______.");
  await user.type(screen.getByLabelText("Blank 2 of 2"), "receipt");
  expect(sent()).toBeNull();
  await user.type(screen.getByLabelText("Blank 1 of 2"), "30");
  expect(sent()).toEqual({ answers: ["30", "receipt"] });
});

test("the keyboard carries a step down to the end and no further", async () => {
  const sent = play("order_steps", "Order them.", ["Refund", "Check", "Scan"]);
  expect(sent()).toEqual({ order: [0, 1, 2] });
  await user.keyboard("{Tab}{Tab}{Enter}{Enter}{Enter}");
  expect(sent()).toEqual({ order: [1, 2, 0] });
  expect(document.activeElement).toBe(screen.getByLabelText("Move down: Refund"));
});

test("a verdict is said in words and locks the answer", async () => {
  const sent = play("test", "Which?", ["Cash", "Card"], "wrong");
  await user.click(screen.getByLabelText("Card"));
  expect([sent(), screen.getByRole("status").textContent]).toEqual([null, "Not quite"]);
});

test("a sort can be sent once every statement is judged, even if none is right", async () => {
  const sent = play("sort", "Which are right?", ["Ice is hot.", "Fire is cold."]);
  const mark = (name: string, side: string) =>
    user.click(within(screen.getByRole("radiogroup", { name })).getByLabelText(side));
  await mark("Fire is cold.", "Right");
  expect(sent()).toBeNull();
  await mark("Ice is hot.", "Wrong");
  expect(sent()).toEqual({ chosen: [1] });
  await mark("Fire is cold.", "Wrong");
  expect(sent()).toEqual({ chosen: [] });
});
