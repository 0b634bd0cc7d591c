"""Using a page by the words on it."""

from playwright.sync_api import expect

from skillnet_infra.assets import FIXTURES

HANDBOOK = FIXTURES / "manuals" / "shop-handbook.md"


ANSWERING = {
    "en": ("Right", "Wrong", "Blank {} of", "Move up: {}", "Answer"),
    "es": ("Correcta", "Incorrecta", "Hueco {} de", "Subir: {}", "Responder"),
}


class Desk:
    def __init__(self, page, language="en"):
        self.page = page
        self.language = language

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def choose(self, menu, action):
        self.press(menu)
        self.page.get_by_role("menuitem", name=action, exact=True).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).last.click()

    def fill(self, label, text):
        self.page.get_by_role("textbox", name=label).first.fill(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def drop(self, file):
        self.page.locator("input[type=file]").set_input_files(file)

    def sign_in(self, email, password):
        self.fill("Email or employee number", email)
        self.page.locator("[name=password]").fill(password)
        self.press("Sign in")

    def answer(self, served, answer):
        """Enters an answer in the API's form, and returns the API's reply."""
        self.sees(max(served["question"].split("____"), key=len).strip())
        options = served["options"]
        right, wrong, nth_blank, move_up, send = ANSWERING[self.language]
        if "selected" in answer:
            self.page.get_by_role("radio", name=options[answer["selected"]], exact=True).check()
        for place, text in enumerate(options if "chosen" in answer else []):
            verdict = right if place in answer["chosen"] else wrong
            statement = self.page.get_by_role("radiogroup", name=text, exact=True)
            statement.get_by_role("radio", name=verdict, exact=True).check()
        for blank, text in enumerate(answer.get("answers", []), 1):
            self.fill(nth_blank.format(blank), text)
        shown = sorted(answer.get("order", []))
        for place, step in enumerate(answer.get("order", [])):
            for _ in range(shown.index(step) - place):
                self.press(move_up.format(options[step]))
            shown.remove(step)
            shown.insert(place, step)
        with self.page.expect_response("**/answer") as reply:
            self.press(send)
        return reply.value.json()
