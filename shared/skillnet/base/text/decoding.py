"""Turning a saved file into text."""

_ENCODINGS = ["utf-8", "windows-1252"]


def decoded(data: bytes) -> str | None:
    """By its byte-order mark, else as UTF-8, else as Windows-1252. None if it is none of these."""
    # Most functions never read a file, and do not carry this.
    from bs4 import UnicodeDammit

    read = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text = (read.unicode_markup or "").lstrip("\ufeff")
    # Past those three the library guesses, and a guess would garble the text in silence.
    is_exact = str(read.original_encoding).startswith(("utf-", "windows-1252"))
    # Every other byte of UTF-16 without its mark is a zero.
    is_text = not read.contains_replacement_characters and 4 * text.count("\0") < len(text)
    return text if (is_exact and is_text) or not text else None
