"""Refusing the passwords that a guesser tries first. It needs the `passwords` layer."""

from skillnet.base.errors import Invalid
from skillnet.base.text import fold, words
from skillnet.people.person import Me

# What zxcvbn gives eight characters that follow no pattern.
FEWEST_GUESSES = 10**8
# zxcvbn reads no more, as its time grows steeply with the length.
_MOST_READ = 72
# Its own lists are mostly English.
_ALSO_COMMON = """
    skillnet contrasena clave bienvenido bienvenida cambiame temporal usuario empresa trabajo
    formacion administrador primavera verano otono invierno enero febrero marzo abril mayo junio
    julio agosto septiembre octubre noviembre diciembre hola teamo tequiero espana
"""


def refuse_common(password: str, owner: Me) -> None:
    if is_common(password, owner):
        raise Invalid(
            "password_common",
            "This password is too easy to guess. Try three unrelated words, but no names.",
        )


def is_common(password: str, owner: Me) -> bool:
    """A guesser also knows the names of the owner and of their organisation."""
    from zxcvbn import zxcvbn

    known = _ALSO_COMMON.split()
    for name in (owner.organization, owner.full_name, owner.email, owner.employee_number):
        parts = words(name or "")
        known += [*parts, "".join(parts), fold(name or "")]
    unaccented = "".join(_without_accent(letter) for letter in password)
    return bool(zxcvbn(unaccented[:_MOST_READ], known)["guesses"] < FEWEST_GUESSES)


def _without_accent(letter: str) -> str:
    """Capitals and spaces stay, since they do make a password harder to guess."""
    if letter.isascii():
        return letter
    return fold(letter).upper() if letter.isupper() else fold(letter)
