"""How a person enters a sample's answer in each type's player, going by what is on the screen."""

import re

from playwright.sync_api import expect

from tests.support.answering import silence


class Moves:
    """A method for each type, named after it."""

    def __init__(self, hands, sample):
        self.hands = hands
        self.card = hands.page.get_by_role("region", name=sample["title"], exact=True)
        self.type, self.content, self.answer = sample["type"], sample["content"], sample["answer"]

    def enter(self):
        getattr(self, self.type)()

    def hand_in(self):
        self.press("Finish the conversation" if self.type == "dialogue" else "Check")

    def button(self, name):
        return self.card.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def press(self, name):
        expect(self.button(name).first).to_be_enabled()
        self.hands.press(self.button(name).first)

    def write(self, label, text):
        self.hands.write(self.card.get_by_role("textbox", name=label), text)

    def pick(self, question, option):
        self.hands.pick(self.card.get_by_role("group", name=question), option)

    def link(self, one, other):
        self.press(one)
        self.press(other)

    def upload(self, data):
        with self.hands.page.expect_file_chooser() as chooser:
            self.hands.press(self.card.get_by_role("button", name="from a file"))
        chooser.value.set_files({"name": "message.wav", "mimeType": "audio/wav", "buffer": data})

    def each(self, field, answers):
        """Pairs what the author wrote in a field with the answers, which go by position."""
        return [(it, self.answer[answers][str(n)]) for n, it in enumerate(self.content[field], 1)]

    def order(self, steps):
        rows = self.card.get_by_role("listitem")
        expect(rows).to_have_count(len(steps))
        for place, step in enumerate(steps):
            at = next(n for n, row in enumerate(rows.all_inner_texts()) if step in row)
            if at != place:
                self.hands.lift(rows, at, place)
            expect(rows.nth(place)).to_contain_text(step)

    def fill(self, blanks):
        for number, text in enumerate(blanks, 1):
            self.write(f"Blank {number} of", text)

    def choose(self, field):
        for question, option in self.each(field, field):
            self.pick(question["text"], option)

    def test(self):
        self.pick(self.content["question"], self.content["options"][self.answer["selected"]])

    def true_false(self):
        self.pick(self.content["statement"], str(self.answer["answer"]))

    def fill_blank(self):
        self.fill(self.answer["answers"])

    def order_steps(self):
        self.order([self.content["steps"][at] for at in self.answer["order"]])

    def practical_case(self):
        self.write("Your answer", self.answer["response"])

    def dialogue(self):
        for message in self.answer["messages"]:
            self.write("What do you say?", message["text"])
            self.press("Say it")
            expect(self.card.get_by_role("log")).to_contain_text(message["text"])

    def crucigrama(self):
        for clue, word in self.each("clues", "clues"):
            self.hands.press(self.card.get_by_role("button", name=clue))
            self.hands.spell(word.lower())

    def linea_tiempo(self):
        self.order(self.answer["events"])

    def sopa_letras(self):
        expect(self.card.get_by_role("grid")).to_be_visible()
        rows = self.card.get_by_role("row").all_text_contents()
        grid = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
        for word in self.answer["words"]:
            runs = (
                [(row + down * n, column + along * n) for n in range(len(word))]
                for row, column in grid
                for down, along in ((0, 1), (1, 0), (1, 1))
            )
            squares = next(run for run in runs if [grid.get(it) for it in run] == list(word))
            self.hands.trace(self.card, squares[0], squares[-1])
            expect(self.button(f"Remove: {word}")).to_be_visible()

    def completar_espacios(self):
        self.fill(self.answer["blanks"].values())

    def verdadero_falso(self):
        for statement, truth in self.each("statements", "statements"):
            self.pick(statement, str(truth))

    def mapa_conceptual(self):
        for link in self.answer["connections"]:
            self.link(link["from"], link["to"])

    def emparejamiento(self):
        for item, option in self.each("items", "matches"):
            self.link(item, option)

    def detective_textual(self):
        for link in self.answer["connections"]:
            self.link(link["from"], link["to"])
            self.write(f"{link['from']} – {link['to']}", link["relationship"])

    def prediccion_narrativa(self):
        self.choose("scenarios")

    def construccion_hipotesis(self):
        for cause, effects in self.each("causes", "causes"):
            for effect in effects:
                self.link(effect, cause)

    def puzzle_contexto(self):
        self.choose("questions")

    def rueda_inferencias(self):
        for fragment, text in self.each("fragments", "fragments"):
            self.press("Spin the wheel")
            expect(
                self.card.get_by_role("group", name=fragment).get_by_role("textbox")
            ).to_be_focused()
            self.hands.page.keyboard.insert_text(text)

    def tribunal_opiniones(self):
        self.write("Your opinion", self.answer["opinion"])

    def debate_digital(self):
        self.write("The case for", self.answer["argument"])
        self.write("The case against", self.answer["counterargument"])

    def analisis_fuentes(self):
        self.choose("questions")

    def podcast_argumentativo(self):
        self.upload(silence(self.answer["duration_seconds"]))
        self.write("Title", self.answer["title"])
        self.write("What is it about?", self.answer["description"])

    def matriz_perspectivas(self):
        for perspective, text in self.each("perspectives", "perspectives"):
            self.write(perspective, text)
