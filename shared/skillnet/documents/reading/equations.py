"""An equation as one line of text, from Office's markup or from MathML: `(a+b)/2`, `10⁻³`, `√x`."""

import re
import unicodedata

from lxml import etree

from skillnet.documents.reading.typography import in_font, lowered, raised

Element = etree._Element

_STYLED_LETTER = re.compile("[\U0001d400-\U0001d7ff\u210e]")
_INVISIBLE_OPERATORS = str.maketrans({"\u2061": " ", "\u2062": "", "\u2063": "", "\u2064": " "})
_SCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻₀₁₂₃₄₅₆₇₈₉"
_ATOM = re.compile(rf"(?:\d+(?:[.,]\d+)*|[^\W\d]+|\S|\([^()]*\))[!{_SCRIPTS}]*")
_ACCENTS = {"¯": "\u0305", "‾": "\u0305", "―": "\u0305", "^": "\u0302", "~": "\u0303"}
_ACCENTS |= {"˙": "\u0307", "→": "\u20d7"}
_UNSHOWN = ("del", "moveFrom", "annotation", "annotation-xml", "mphantom")


def linear(equation: Element) -> str:
    text = _text(equation).translate(_INVISIBLE_OPERATORS)
    text = _STYLED_LETTER.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _tight(in_font(text))


def _tight(text: str) -> str:
    return re.sub(r"(?<=[(\[]) | (?=[)\],;.](?!\d))", "", " ".join(text.split()))


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2].rpartition(":")[2]


def _text(element: Element) -> str:
    name = _name(element)
    if name in _UNSHOWN or name.endswith("Pr"):
        return ""
    if name in ("t", "mi", "mn", "mo", "mtext", "ms"):
        return "".join(map(str, element.itertext()))
    children = [it for it in element.iterchildren(etree.Element) if not _name(it).endswith("Pr")]
    texts = [_text(child) for child in children]
    if name in ("m", "eqArr", "mtable", "oMathPara"):
        lines = "; ".join(filter(None, map(_tight, texts)))
        return f"[{lines}]" if name == "m" else lines
    if name in ("mr", "mtr"):
        return ", ".join(texts) if name == "mr" else " ".join(texts)
    if name.startswith("m"):
        return _mathml(name, element, texts)
    if name == "d":
        between = _setting(element, "sepChr", "|").join(texts)
        return _setting(element, "begChr", "(") + between + _setting(element, "endChr", ")")
    named = dict.fromkeys(("e", "num", "den", "sub", "sup", "deg", "lim", "fName"), "")
    built = _office(name, element, named | dict(zip(map(_name, children), texts, strict=True)))
    return "".join(texts) if built is None else built


def _office(name: str, element: Element, part: dict[str, str]) -> str | None:
    base, scripts = part["e"], _scripts(part["sub"], part["sup"])
    match name:
        case "f":
            return _fraction(part["num"], part["den"], _setting(element, "type", "") != "noBar")
        case "sSup" | "sSub" | "sSubSup":
            return _base(base) + scripts
        case "sPre":
            return f" {scripts}{base}"
        case "rad":
            return _root(base, part["deg"])
        case "nary":
            return f"{_setting(element, 'chr', '∫')}{scripts} {base}"
        case "func":
            return f" {part['fName']}{'' if base.startswith('(') else ' '}{base}"
        case "limLow":
            return base + _scripts(part["lim"], "")
        case "limUpp":
            return base + _scripts("", part["lim"])
        case "acc" | "bar":
            return _grouped(base) + _setting(
                element, "chr", "\u0302" if name == "acc" else "\u0305"
            )
    return None


def _mathml(name: str, element: Element, texts: list[str]) -> str:
    first, second, third = (*texts, "", "", "")[:3]
    match name:
        case "mfrac":
            return _fraction(first, second, element.get("linethickness") != "0")
        case "mover" if second in _ACCENTS:
            return _grouped(first) + _ACCENTS[second]
        case "msup" | "mover":
            return _base(first) + _scripts("", second)
        case "msub" | "munder" | "msubsup" | "munderover":
            return _base(first) + _scripts(second, third)
        case "msqrt":
            return _root("".join(texts), "")
        case "mroot":
            return _root(first, second)
        case "mfenced":
            return element.get("open", "(") + ", ".join(texts) + element.get("close", ")")
        case "mspace":
            return " "
    return "".join(texts) or element.text or ""


def _setting(element: Element, name: str, default: str) -> str:
    found = element.find(f"{{*}}{_name(element)}Pr/{{*}}{name}")
    return default if found is None else next(map(str, found.attrib.values()), default)


def _grouped(text: str) -> str:
    text = _tight(text)
    return text if not text or _ATOM.fullmatch(text) else f"({text})"


def _base(text: str) -> str:
    """A power of a fraction or of a sum applies to all of it."""
    bracketed = text.strip()[-1:] in ")]}|"
    return _grouped(text) if re.search(r"\w.*[-−+/]", text) and not bracketed else text


def _scripts(below: str, above: str) -> str:
    above = _tight(above)
    return lowered(_tight(below)) + ("^∞" if above == "∞" else raised(above))


def _fraction(above: str, below: str, has_bar: bool) -> str:
    """With room on both sides, so that a whole number before it stays apart."""
    return f" {_grouped(above)}/{_grouped(below)} " if has_bar else f"{above}; {below}"


def _root(text: str, degree: str) -> str:
    return f"{' ' + raised(degree.strip()) if degree.strip() else ''}√{_grouped(text)} "
