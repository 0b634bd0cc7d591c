"""Refusals: what the product will not do, with a stable code and a sentence naming the cause."""


class Refusal(Exception):
    status = 400

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details


class SignedOut(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    """Also the answer for another tenant's object, so that ids reveal nothing."""

    status = 404

    def __init__(self, thing: str, code: str = "not_found") -> None:
        super().__init__(code, f"There is no such {thing}.")


class Conflict(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class Invalid(Refusal):
    status = 422


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    status = 503


class OutOfOrder(Unavailable):
    """Until an operator mends it, so nobody is told to wait."""
