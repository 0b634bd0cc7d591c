"""Someone who uses the app with no pointer."""

from playwright.sync_api import expect

_KEY_TOWARDS = """(it, anywhereInside) => {
  const focused = document.activeElement;
  if (it === focused || (anywhereInside && it.contains(focused))) return null;
  const behind = focused !== document.body && it.compareDocumentPosition(focused) === 4;
  return behind ? "Shift+Tab" : "Tab";
}"""


class Keyboard:
    def __init__(self, page):
        self.page = page
        self.keys = page.keyboard

    def reach(self, target, anywhere_inside=False):
        """Tabs towards it, forwards or back."""
        expect(target).to_be_visible()
        for _ in range(30):
            if not (key := target.evaluate(_KEY_TOWARDS, anywhere_inside)):
                return
            self.keys.press(key)
        raise AssertionError(f"Tab never reaches {target}")

    def activate(self, role, name):
        self.reach(self.page.get_by_role(role, name=name).last)
        self.keys.press("Enter")

    def pick(self, option, statement=None):
        wanted = self.page.get_by_role("radio", name=option, exact=True)
        group = self.page.get_by_role("group").filter(has=wanted)
        if statement:
            group = self.page.get_by_role("radiogroup", name=statement, exact=True)
            wanted = group.get_by_role("radio", name=option)
        expect(wanted).to_be_visible()
        # A group is one stop for Tab. Which of its buttons that is depends on where Tab came from.
        self.reach(group, anywhere_inside=True)
        self.keys.press("Space")
        for _ in range(group.get_by_role("radio").count()):
            if not wanted.is_checked():
                self.keys.press("ArrowDown")
        expect(wanted).to_be_checked()

    def answer(self, served, answer):
        """Enters an answer in the API's form and sends it. The server's reply."""
        self.enter(served, answer)
        with self.page.expect_response("**/answer") as reply:
            self.activate("button", "Answer")
        return reply.value.json()

    def enter(self, served, answer):
        if "selected" in answer:
            self.pick(served["options"][answer["selected"]])
        for place, text in enumerate(served["options"] if "chosen" in answer else []):
            self.pick("Right" if place in answer["chosen"] else "Wrong", statement=text)
        for number, text in enumerate(answer.get("answers", []), 1):
            self.reach(self.page.get_by_role("textbox", name=f"Blank {number} of"))
            self.keys.type(text)
        shown = sorted(answer.get("order", []))
        for place, step in enumerate(answer.get("order", [])):
            for _ in range(shown.index(step) - place):
                self.activate("button", f"Move up: {served['options'][step]}")
            shown.remove(step)
            shown.insert(place, step)
