"""Lists keep their letters, boxes and nesting, from the file to the lesson."""

import pytest
from markdown_it import MarkdownIt

from skillnet.authoring.from_source.statements import statements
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


def taught(text):
    return [it.text for it in statements(section(text, "kit.md"), "en")]


def test_what_is_left_unticked_or_crossed_is_not_taught_as_a_rule():
    lead = "# Kit\n\nYou must wear these for this task:\n\n"
    items = "- [{}] Nitrile gloves\n- [ ] Full respirator\n- ✗ Loose sleeves\n"

    assert [it.rpartition(": ")[2] for it in taught(lead + items.format("x"))] == [
        "Nitrile gloves."
    ]
    assert len(taught(lead + items.format(" "))) == 2


def test_an_inner_item_is_not_taught_as_one_of_the_outer_list():
    source = "# Kit\n\nYou must declare these:\n\n- Tree nuts\n  - Not coconut\n- Soya beans\n"

    assert [it.rpartition(": ")[2] for it in taught(source)] == ["Tree nuts.", "Soya beans."]


@pytest.mark.parametrize("lead", ["# Don't", "# What not to do", "# Fires\n\nNever"])
@pytest.mark.parametrize("marker", ["-", "1."])
def test_a_list_of_mistakes_is_never_taught_without_its_heading(lead, marker):
    mistakes = ("Throw water on the pan.", "Carry the pan outside.")

    said = taught(f"{lead}\n\n" + "".join(f"{marker} {it}\n" for it in mistakes))

    assert said == [f"{lead.splitlines()[-1].lstrip('# ')}: {it}" for it in mistakes]


def test_a_list_that_may_be_mistakes_or_their_remedy_is_not_taught():
    assert taught("# Don't\n\nOn a fat fire:\n\n- Throw water on the pan.\n") == []
