"""An answer as it streams in, attempt after attempt, and what a listener has seen of it."""

from skillnet.base.llm.backend import Piece, Tokens
from skillnet.base.llm.failures import AttemptFailed
from skillnet.base.llm.interface import Listener, Prompt
from skillnet.base.llm.reasoning import answer_in

_CHARACTERS_PER_TOKEN = 4


class Transcript:
    def __init__(self, prompt: Prompt, listener: Listener | None) -> None:
        self._prompt = prompt
        self._listener = listener
        self._shown = ""
        self._heard = Piece()

    def begin(self) -> None:
        self._heard = Piece()
        self._show("")

    def add(self, piece: Piece) -> None:
        self._heard = Piece(
            # Postgres stores no NUL, in text or in JSON.
            text=self._heard.text + piece.text.replace("\0", ""),
            ending=piece.ending or self._heard.ending,
            tokens=piece.tokens or self._heard.tokens,
        )
        self._show(answer_in(self._heard.text) or "")

    def answer(self) -> str:
        """The whole answer, or the reason why there is none."""
        text, ending = answer_in(self._heard.text), self._heard.ending
        if ending is None:
            raise AttemptFailed("interrupted")
        if ending == "filtered":
            raise AttemptFailed("filtered")
        if ending == "length" or text is None:
            raise AttemptFailed("truncated")
        if not text:
            raise AttemptFailed("empty_answer")
        return text

    def tokens(self) -> Tokens:
        """As counted by the provider; estimated if the stream ended before the count came."""
        if self._heard.tokens or not self._heard.text:
            return self._heard.tokens or Tokens()
        sent = len(self._prompt.system) + len(self._prompt.user)
        return Tokens(
            *(size // _CHARACTERS_PER_TOKEN + 1 for size in (sent, len(self._heard.text)))
        )

    def _show(self, so_far: str) -> None:
        if self._listener is None or so_far == self._shown:
            return
        if not so_far.startswith(self._shown):
            self._listener.restart()
        self._shown = so_far
        if so_far:
            self._listener.text(so_far)
