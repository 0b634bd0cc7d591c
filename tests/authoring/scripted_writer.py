"""A sample topic, and a model that writes its material as a test tells it to."""

import json

from skillnet.base.llm.interface import ModelFailed, Reply
from skillnet.courses.content import Topic
from skillnet.documents.sections import Block, Section
from tests.support.second_reader import agreeing

PERIOD = "Goods must be returned within 30 days, with a receipt or a card slip."
REFUSAL = "If a guest refuses help, you must respect this refusal."
PROOF = "Do not ask a guest for proof of blindness."
STEPS = ["Scan the receipt", "Check the item", "Pay the refund", "File the slip"]
ASIDE = "The desk faces the garden."
DOWN = ModelFailed("provider_down", "Down.")


def topic_of(*paragraphs, steps=(), **more):
    blocks = (
        *(Block(kind="paragraph", text=text, page=4) for text in paragraphs),
        *(Block(kind="step", text=step, number=n, page=5) for n, step in enumerate(steps, 1)),
    )
    section = Section(heading="Desk", level=2, path=("Hotel", "Desk"), blocks=blocks)
    fields = {"title": "The desk", "summary": "", "criticality": "recommended", "language": "en"}
    return Topic(sections=(section,), **fields | more)


TOPIC = topic_of(PERIOD, ASIDE, REFUSAL, PROOF, "Give a refund in this order:", steps=STEPS)


def pair(rule, right, wrong, **more):
    return {"rule": rule, "right": right, "wrong": wrong, **more}


def choice(stem, right="30 days", wrong=("14 days", "60 days", "90 days"), rule="f1", **more):
    return {"rule": rule, "type": "test", "question": stem, "right": right, "wrong": wrong, **more}


def blank(stem, *blanks, rule="f1"):
    return {"rule": rule, "type": "fill_blank", "question": stem, "blanks": blanks}


def ordering(steps):
    return {"rule": "f4", "type": "order_steps", "question": "Order a refund.", "steps": steps}


PAIRS = [
    pair("f1", "It is too late.", "You take it back.", situation="A kettle is 45 days old."),
    pair("f2", "You let her go.", "You insist.", situation="A guest says no, thanks."),
    pair("f3", "A guest's word is enough.", "A doctor's note is needed."),
    pair("f4", "Money moves after a look at the goods.", "Money moves first."),
]
FAIR = {"right": "Swap it", "wrong": ["Keep it", "Sell it", "Mend it"]}


def written(*questions, pairs=PAIRS):
    return {"statements": pairs, "questions": questions}


class Writer:
    """Answers by use case, in turn, repeating its last. Its second reader agrees unless told."""

    def __init__(self, **answers):
        usual = {"pack": {"proof": "check"}, "questions": written(), "questions_reader": agreeing}
        self.answers = {
            use: each if isinstance(each, list) else [each]
            for use, each in (usual | answers).items()
        }
        self.prompts = []

    @property
    def use_cases(self):
        return [prompt.use_case for prompt in self.prompts]

    def asked(self, use_case):
        return next(prompt.user for prompt in self.prompts if prompt.use_case == use_case)

    def complete(self, prompt, listener=None):
        self.prompts.append(prompt)
        left = self.answers.get(prompt.use_case, ["Sorry."])
        answer = left.pop(0) if len(left) > 1 else left[0]
        if isinstance(answer, Exception):
            raise answer
        answer = answer(prompt) if callable(answer) else answer
        return Reply(text=answer if isinstance(answer, str) else json.dumps(answer), model="script")


def codes(result):
    return [warning.code for warning in result.warnings]


def flags(result):
    return {q.item.question: [flag.code for flag in q.flags] for q in result.questions if q.flags}


def of_type(result, item_type):
    return [question for question in result.questions if question.item.item_type == item_type]


def right_option(item):
    return item.options[item.key.correct]
