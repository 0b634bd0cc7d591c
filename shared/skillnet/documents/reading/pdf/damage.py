"""Finding corrupt pages. pdfium shows what it can of one, and says nothing about the rest."""

import io
import re
import warnings
import zlib
from collections.abc import Callable, Collection

import pikepdf

_OPERATOR = re.compile(
    r"[bBfWT]\*?|[BE][IMTX]|BDC|[BE]MC|[cFGghiJjKklmMnqQSsvwy'\"]|cm|cs|CS|d[01]?|Do|[DM]P|gs|ID"
    r"|r[egi]|RG|scn?|SCN?|sh|T[cdDfjJLmrswz]|INLINE IMAGE"
)
_CHUNK = 1 << 16


def damaged_pages(data: bytes, empty: Collection[int]) -> set[int]:
    """`empty` numbers the pages on which pdfium found nothing, which get a closer look."""
    try:
        with pikepdf.open(io.BytesIO(data), inherit_page_attributes=False) as document:
            inspector = _Inspector()
            damaged = {
                number
                for number, page in enumerate(document.pages, 1)
                if not inspector.is_sound(page.obj, closely=number in empty)
            }
            # Where the file had to be mended, a page with nothing on it has likely lost it.
            return damaged | set(empty) if document.get_warnings() else damaged
    except (pikepdf.PdfError, pikepdf.PasswordError):
        return set(empty)


def inflates(packed: bytes) -> bool:
    """Whether zlib data is whole, down to its checksum. Nothing of it is kept."""
    unpacker = zlib.decompressobj()
    try:
        for start in range(0, len(packed), _CHUNK):
            unpacker.decompress(packed[start : start + _CHUNK])
    except zlib.error:
        return False
    return unpacker.eof or not packed


class _Inspector:
    """Looks once at each object, as all the pages may share it."""

    def __init__(self) -> None:
        self._verdicts: dict[tuple[int, int], bool] = {}

    def is_sound(self, page: pikepdf.Object, closely: bool) -> bool:
        contents = page.get("/Contents", pikepdf.Array())
        streams = list(contents) if isinstance(contents, pikepdf.Array) else [contents]
        if not all(self._once(self._unpacks, it) for it in streams) or not self._forms(page):
            return False
        # What is not compressed has no checksum.
        if streams and (closely or any("/Filter" not in it for it in streams)):
            return _holds(_parses, page)
        return True

    def _once(self, check: Callable[[pikepdf.Object], bool], it: pikepdf.Object | None) -> bool:
        if not isinstance(it, pikepdf.Object):
            return False
        if not it.is_indirect:
            return _holds(check, it)
        if it.objgen not in self._verdicts:
            # A form may list itself among what it draws.
            self._verdicts[it.objgen] = True
            self._verdicts[it.objgen] = _holds(check, it)
        return self._verdicts[it.objgen]

    def _forms(self, holder: pikepdf.Object) -> bool:
        """Some programs put all of a page's text in a form, which the page only calls."""
        return self._once(self._resources, holder.get("/Resources", pikepdf.Dictionary()))

    def _resources(self, resources: pikepdf.Object) -> bool:
        return self._once(self._drawables, resources.get("/XObject", pikepdf.Dictionary()))

    def _drawables(self, drawables: pikepdf.Object) -> bool:
        streams = (it for _, it in drawables.items() if isinstance(it, pikepdf.Stream))
        return all(self._once(self._unpacks, it) for it in streams if it.get("/Subtype") == "/Form")

    def _unpacks(self, stream: pikepdf.Object) -> bool:
        if stream.get("/Filter") not in ("/FlateDecode", [pikepdf.Name.FlateDecode]):
            stream.read_bytes(pikepdf.StreamDecodeLevel.specialized)
        elif not inflates(stream.read_raw_bytes()):
            return False
        return self._forms(stream)


def _holds(check: Callable[[pikepdf.Object], bool], it: pikepdf.Object) -> bool:
    try:
        return check(it)
    except MemoryError:
        raise
    # pikepdf raises one of many kinds of error, by what is wrong with the object.
    except Exception:
        return False


def _parses(page: pikepdf.Object) -> bool:
    with warnings.catch_warnings(record=True, action="always") as complaints:
        used = {str(it.operator) for it in pikepdf.parse_content_stream(page)}
    return not complaints and ("BX" in used or all(map(_OPERATOR.fullmatch, used)))
