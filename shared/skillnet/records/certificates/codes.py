"""Verification codes as people type them. The database makes them, in Crockford's base 32."""

import re
import unicodedata

_LOOKALIKES = str.maketrans("OIL", "011")


def as_printed(typed: str) -> str:
    """Forgives case, spaces and dashes of any kind, and a letter typed for the digit like it."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    return "-".join(re.findall(".{1,4}", re.sub("[^0-9A-Z]", "", plain)))
