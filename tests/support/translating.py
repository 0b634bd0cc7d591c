"""Translating a course through the API, into a language that any test can read."""

import csv
import io
import json
import re
from functools import cached_property

from skillnet.base.spreadsheet import as_csv, as_typed
from tests.support.company import answer_to

# A made-up Arabic: each Latin letter as an Arabic one, so that it runs right to left. Not in units.
_ARABIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ابتثجحخدذرزسشصضطظعغفقكلمنه")
_WORD = re.compile(r"(?<![°\d])(?<!\d )(?<!__ )\b[A-Za-z]+|(?<=[\d_] )[A-Za-z]{4,}")


def marked(text):
    """A stand-in for Spanish, which has the figures of its original as Spanish writes them."""
    swapped = re.sub(r"(?<=\d)[.,](?=\d)", lambda sign: ".,"[sign[0] == "."], text)
    return f"{swapped} (es)" if any(map(str.isalpha, text)) else swapped


def arabic(text):
    return _WORD.sub(lambda word: word[0].lower().translate(_ARABIC), text)


class Translating:
    def __init__(self, course, language="es"):
        self.course = course
        self.admin = course.admin
        self.language = language
        self.path = f"/courses/{course.id}/languages/{language}"
        self.admin.call("PUT", self.path)

    def segments(self, *states):
        query = "".join(f"&state={state}" for state in states)
        found, cursor = [], ""
        while cursor is not None:
            page = self.admin.get(f"{self.path}/segments?limit=500{query}{cursor}")
            found += page["items"]
            cursor = page["next_cursor"] and f"&cursor={page['next_cursor']}"
        return found

    def holding(self, words):
        return next(
            it for it in self.segments() if any(words in text["original"] for text in it["texts"])
        )

    def summary(self):
        listed = self.admin.get(f"/courses/{self.course.id}/languages")["languages"]
        return next(it for it in listed if it["language"] == self.language)

    def type_in(self, segment, say=marked):
        translations = [say(text["original"]) for text in segment["texts"]]
        body = {"translations": translations, "wording": segment["wording"]}
        return self.admin.call("PUT", f"{self.path}/segments/{segment['id']}", body)

    def approval_of(self, *segments):
        return {"segments": [{"id": it["id"], "wording": it["wording"]} for it in segments]}

    def approve(self):
        if ready := self.segments("ready"):
            self.admin.post(f"{self.path}/approve", **self.approval_of(*ready))
        return self

    def exported(self, query=""):
        reply = self.admin.send("GET", f"{self.path}/sheet{query}")
        assert reply.status_code == 200, reply.text
        return reply.content

    def send(self, file):
        return self.admin.send("POST", f"{self.path}/sheet", content=file)

    def filled(self, say=marked):
        """The rows of the exported sheet, with a translation wherever there was none."""
        headings, *rows = csv.reader(io.StringIO(self.exported().decode("utf-8-sig")))
        return [headings, *([*row[:3], row[3] or say(as_typed(row[2]))] for row in rows)]

    def finish(self, say=marked):
        """By spreadsheet. All of it must pass."""
        assert self.send(as_csv(self.filled(say))).status_code == 200
        self.course.company.eventually(lambda: not self.summary()["counts"]["unread"])
        self.approve()
        assert self.segments("missing", "faulty", "doubted") == []
        return self

    def by_model(self):
        return self.course.company.finished(self.admin.post(f"{self.path}/translate")["job_id"])

    def model_answer(self, say=marked):
        """What a model would answer for every segment."""

        def as_asked(segment):
            first, *rest = texts = [text["original"] for text in segment["texts"]]
            orders = {"statements": sorted(texts), "question": [first, *sorted(rest)]}
            return orders.get(segment["kind"], texts)

        entries = [
            {"id": it["id"][:8], "texts": [say(text) for text in as_asked(it)]}
            for it in self.segments()
        ]
        return json.dumps({"segments": entries})

    @cached_property
    def said(self):
        """As it was when first asked for."""
        texts = [text for it in self.segments() for text in it["texts"]]
        return {text["original"]: text["translation"] for text in texts}

    def answer_to(self, served, node_id, right=True):
        """To a question that was served in this language."""
        return answer_to(served, self.items(node_id), right)

    def items(self, node_id):
        """A topic's questions and their keys, in this language."""

        def say(text):
            return self.said.get(" ".join(text.split()), text)

        def translated(item):
            key = item["key"]
            if "blanks" in key:
                key = {"blanks": [[say(it) for it in blank] for blank in key["blanks"]]}
            options = [say(it) for it in item["options"]]
            return item | {"question": say(item["question"]), "options": options, "key": key}

        return [translated(it) for it in self.course.items(node_id)]


def speaker_of(course, language):
    person = course.company.hire()
    person.call("PATCH", "/users/me", {"language": language})
    return course.enroll(person)


def choose(learner, language):
    path = f"/courses/{learner.course.id}/my-language"
    return learner.client.call("PUT", path, {"language": language})
