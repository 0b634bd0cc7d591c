"""What a Word paragraph and its runs inherit from their styles."""

from collections.abc import Iterator

from skillnet.documents.reading.office.markup import Element, name_of

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

# A run's properties by name, such as "b" or "vertAlign".
Format = dict[str, str]

_BODY_LEVEL = 9
_FONTS = ("asciiTheme", "ascii", "hAnsi")
_OFF = ("0", "false", "off", "none")


def value(element: Element | None, *path: str) -> str | None:
    found = None if element is None else element.find("/".join(W + step for step in path))
    return None if found is None else found.get(f"{W}val", "1")


def is_on(setting: str | None) -> bool:
    return setting is not None and setting not in _OFF


def format_of(holder: Element | None) -> Format:
    found: Format = {}
    for setting in () if holder is None else holder.iterfind(f"{W}rPr/*"):
        if setting.tag != f"{W}rFonts":
            found[name_of(setting)] = setting.get(f"{W}val", "1")
        elif font := next(filter(None, (setting.get(W + it) for it in _FONTS)), None):
            found["font"] = font
    return found


def left_indent(holder: Element | None) -> float | None:
    """In twentieths of a point."""
    indent = None if holder is None else holder.find(f"{W}pPr/{W}ind")
    left = None if indent is None else indent.get(f"{W}left") or indent.get(f"{W}start")
    return None if left is None else twips(left)


def twips(measure: str) -> float:
    units = {"pt": 20, "in": 1440, "cm": 567, "mm": 56.7}
    return float(measure[:-2]) * units[measure[-2:]] if measure[-2:] in units else float(measure)


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get(f"{W}styleId"): style for style in root.iter(f"{W}style")}
        self._usual = {"sz": "22"} | format_of(root.find(f"{W}docDefaults/{W}rPrDefault"))
        defaults = root.iterfind(f"{W}style[@{W}type='paragraph'][@{W}default='1']")
        self._normal = next((style.get(f"{W}styleId") for style in defaults), None)
        self._formats: dict[tuple[str | None, str | None], Format] = {}

    def id_of(self, paragraph: Element) -> str | None:
        return value(paragraph, "pPr", "pStyle") or self._normal

    def name(self, paragraph: Element) -> str:
        """Built-in styles keep their English name whatever language Word speaks."""
        return (value(self._styles.get(self.id_of(paragraph)), "name") or "").lower()

    def inherited(self, paragraph: Element, *path: str) -> str | None:
        holders = (paragraph, *self._lineage(self.id_of(paragraph)))
        found = (value(holder, "pPr", *path) for holder in holders)
        return next((setting for setting in found if setting is not None), None)

    def indent(self, paragraph: Element) -> float:
        found = map(left_indent, self._lineage(self.id_of(paragraph)))
        return next((indent for indent in found if indent is not None), 0)

    def heading_level(self, paragraph: Element) -> int | None:
        name = self.name(paragraph)
        if name == "title":
            return 1
        if name[:-1] == "heading " and name[-1] in "123456789":
            return int(name[-1])
        level = int(self.inherited(paragraph, "outlineLvl") or _BODY_LEVEL)
        return level + 1 if level < _BODY_LEVEL else None

    def run_format(self, paragraph_style: str | None, run: Element) -> Format:
        own = format_of(run)
        key = paragraph_style, own.get("rStyle")
        if key not in self._formats:
            self._formats[key] = dict(self._usual)
            for style in reversed([*self._lineage(key[1]), *self._lineage(key[0])]):
                self._formats[key] |= format_of(style)
        return self._formats[key] | own

    def _lineage(self, name: str | None) -> Iterator[Element]:
        seen = set()
        while name in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            name = value(self._styles[name], "basedOn")
