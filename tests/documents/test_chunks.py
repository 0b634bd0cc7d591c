from skillnet.documents.chunks import MOST_CHARACTERS, chunks_of
from skillnet.documents.sections import Block, Section

LONG = "This paragraph is long enough to be a passage by itself, as it goes on for a good while."


def chunks(*blocks):
    return chunks_of([Section(heading="A", level=1, path=("A",), blocks=blocks)])


def test_a_passage_is_a_paragraph_or_a_whole_list_with_its_lead_in_even_over_a_page():
    found = chunks(
        Block(kind="paragraph", text=LONG, page=1),
        Block(kind="paragraph", text=f"{LONG} Do this:", page=1),
        Block(kind="step", number=1, text="Stop.", page=2),
        Block(kind="step", number=2, text="Look.", page=2),
        Block(kind="paragraph", text=LONG, page=2),
    )
    assert [(each.block, each.page, each.text) for each in found] == [
        (0, 1, LONG),
        (1, 1, f"{LONG} Do this:\n1. Stop.\n2. Look."),
        (4, 2, LONG),
    ]


def test_each_piece_of_a_long_table_has_its_lead_in_and_the_names_of_its_columns():
    rows = (("Part", "Torque"), *((f"Bolt {n}", f"{n} Nm") for n in range(400)))
    lines = [" | ".join(row) for row in rows]
    table = Block(kind="table", rows=rows, text="\n".join(lines))
    found = [it.text.split("\n") for it in chunks(Block(kind="paragraph", text="Tighten:"), table)]
    assert len(found) > 1
    assert {tuple(piece[:2]) for piece in found} == {("Tighten:", "Part | Torque")}
    assert [line for piece in found for line in piece[2:]] == lines[1:]


def test_a_long_paragraph_is_cut_between_sentences_and_loses_no_word():
    for text in (f"{LONG} " * 60, "word " * 2000, "x" * 5000):
        found = [each.text for each in chunks(Block(kind="paragraph", text=text))]
        assert "".join("".join(found).split()) == "".join(text.split())
        assert max(map(len, found)) <= MOST_CHARACTERS
        assert "." not in text or all(each.endswith("while.") for each in found)
