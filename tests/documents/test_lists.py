"""Lists keep their letters, boxes and nesting, from the file to the lesson."""

from markdown_it import MarkdownIt

from skillnet.documents.comparison import compare
from skillnet.documents.reading import read_manual
from skillnet.documents.sections import Excerpt, Section
from skillnet.documents.wording import fingerprint
from skillnet.learning.lessons.writing.source_parts import section_parts

TYPED = """REFUNDS

1. Ask why the goods came back.
a) They are faulty.
i) Take a photo.
ii) Tag them.
b) They are unopened.
2. Give cash in case a) only.
"""


def section(text, name="refunds.txt"):
    return read_manual(name, text.encode()).sections[0]


def changes(old, new):
    return compare(*(Excerpt(filename="a.txt", sections=(it,)) for it in (old, new))).changes


def test_letters_typed_under_a_number_are_kept_and_nested():
    assert section(TYPED).text.split("\n\n") == [
        "1. Ask why the goods came back.",
        "  a) They are faulty.",
        "    i) Take a photo.",
        "    ii) Tag them.",
        "  b) They are unopened.",
        "2. Give cash in case a) only.",
    ]


def test_the_ninth_letter_is_no_numeral():
    blocks = section("".join(f"{letter}) Check it.\n" for letter in "abcdefghij")).blocks

    assert [(block.label[0], block.depth) for block in blocks] == [(it, 0) for it in "abcdefghij"]


def test_a_lesson_shows_the_letters_and_the_nesting():
    (part,) = section_parts(section(TYPED), [], "en")

    assert MarkdownIt().render(part.markdown).replace("\n", "") == (
        "<ol><li>Ask why the goods came back.<ul><li>a) They are faulty."
        "<ul><li>i) Take a photo.</li><li>ii) Tag them.</li></ul></li>"
        "<li>b) They are unopened.</li></ul></li><li>Give cash in case a) only.</li></ol>"
    )


def test_another_letter_or_another_depth_is_a_change():
    old = section(TYPED)
    for change in ({"label": "c)"}, {"depth": 0}):
        blocks = (*old.blocks[:4], old.blocks[4].but(**change), old.blocks[5])
        assert [it.kind for it in changes(old, old.but(blocks=blocks))] == ["changed"]


def test_a_section_stored_without_letters_opens_and_is_not_changed_by_reading_it_again():
    new = section(TYPED)
    stored = Section.model_validate(
        new.model_dump(exclude={"blocks": {"__all__": {"label", "depth"}}})
    )

    assert stored.text.startswith("1. Ask why the goods came back.\n\n- They are faulty.")
    assert fingerprint([stored]) == "01f1a81950a9"
    assert changes(stored, new) == ()
    assert len(changes(stored, section(TYPED.replace("cash", "credit")))) == 1
