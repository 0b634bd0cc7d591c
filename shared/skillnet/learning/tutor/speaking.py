"""Sending a reply down its stream as the model writes it."""

from collections.abc import Callable

from skillnet.base.db.database import Tx
from skillnet.base.jobs.run import Run
from skillnet.base.llm.interface import Model, Prompt
from skillnet.learning.lessons.language.tree import printable
from skillnet.learning.tutor.replies import TutorReply


def plain(text: str) -> str:
    return printable(text).replace("*", "").replace("`", "").lstrip("# \n")


class Speaker:
    """The `token` events of one attempt add up to the start of the text that `done` carries."""

    def __init__(self, run: Run, checked: Callable[[str], str] = lambda so_far: "") -> None:
        """`checked` gives what may be said of an unfinished answer."""
        self._run = run
        self._checked = checked
        self._said = ""

    def ask(self, model: Model, prompt: Prompt) -> str:
        """The whole answer, unchecked."""
        return plain(model.complete(prompt, self).text).rstrip()

    def text(self, so_far: str) -> None:
        text = self._checked(plain(so_far))
        if len(text) > len(self._said):
            self.lead_into(text)
            self._run.emit("token", text=text[len(self._said) :])
            self._said = text

    def restart(self) -> None:
        if self._said:
            self._run.restart_stream()
            self._said = ""

    def lead_into(self, text: str) -> None:
        """Takes back what was said, unless the text goes on from it. Call it before `finish`."""
        if not text.startswith(self._said):
            self.restart()

    def finish(self, tx: Tx, reply: TutorReply) -> None:
        if rest := reply.text[len(self._said) :]:
            self._run.store(tx, "token", {"text": rest})
        self._run.store(tx, "citations", {"citations": reply.citations})
        self._run.complete(tx, "done", **reply.model_dump(exclude={"citations"}))
