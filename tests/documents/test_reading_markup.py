"""Web pages, Markdown and plain text are read as they are shown."""

import pytest

from skillnet.documents.reading import read_manual
from tests.support.manual_files import outline, texts

RULE = "Check each rung before you climb."
LIFTING = "| Alone | In pairs\nFloor | 10 kg | 20 kg\nWaist | 25 kg | 40 kg"
DO_AND_DONT = ["Do", "- Cover it", "Don't", "- Wet it"]
DO, DONT = (f"<div><ul><li>{it}</li></ul></div>" for it in ("Cover it", "Wet it"))


def read(kind, text):
    return read_manual(f"plant.{kind}", text.encode())


def lines(kind, text):
    return [line for it in read(kind, text).sections for line in it.text.split("\n\n") if line]


@pytest.mark.parametrize(
    ("kind", "source", "shown"),
    [
        ("html", '50 <font face="Symbol">m</font>g', "50 µg"),
        ("html", "50 <span style='font-family:\"Symbol\"'>m</span>g", "50 µg"),
        ("html", "10<sup>&minus;3</sup> of CO<sub>2</sub>", "10⁻³ of CO₂"),
        ("html", "<style>p .c2{vertical-align:super}</style><p>10<span class=c2>3</span>", "10³"),
        (
            "html",
            "Add <math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac>"
            "<annotation>\\frac12</annotation></semantics></math> cup",
            "Add 1/2 cup",
        ),
        ("html", "<label><input type=checkbox checked>Gloves</label>", "☒ Gloves"),
        ("html", "Use <select><option>water<option selected>foam</select>", "Use foam"),
        ("md", r"Add $\frac{1}{2}$ cup, at $10^{-3}$ bar.", "Add 1/2 cup, at 10⁻³ bar."),
        ("md", "$$\n\\sqrt{a^2+1}\n$$", "√(a²+1)"),
        ("md", "H~2~O in 5 m^3^", "H₂O in 5 m³"),
        (
            "md",
            "Pay $5-$10 for ~5 kg or ~10 kg, 2^8+3^2.",
            "Pay $5-$10 for ~5 kg or ~10 kg, 2^8+3^2.",
        ),
        ("md", "- [x] Gloves", "☒ Gloves"),
        ("md", "1. [ ] Respirator", "☐ Respirator"),
        ("md", "Claim €25.", "Claim €25."),
        ("html", "Claim €25.", "Claim €25."),
        ("txt", "Claim €25.", "Claim €25."),
        ("txt", "[X] Gloves", "☒ Gloves"),
        ("txt", "- [ ] Respirator", "☐ Respirator"),
    ],
)
def test_signs_formulas_and_boxes_keep_their_meaning(kind, source, shown):
    reading = read(kind, source)

    assert (texts(reading), reading.warnings) == ([shown], ())


@pytest.mark.parametrize(
    ("kind", "source", "shown", "code"),
    [
        ("md", "Within ~~30~~ 14 days", "Within 14 days", "struck_text"),
        ("html", "Within <del>30</del> 14 days", "Within 14 days", "struck_text"),
        (
            "html",
            "<style>.old{text-decoration:line-through}</style><ul><li class=old>Hats<li>Caps",
            "Caps",
            "struck_text",
        ),
        ("html", "Watch <video src=a.mp4></video>", "Watch", "unread_objects"),
        ("html", "<svg><text>Exit</text></svg>", "Exit", "unread_objects"),
        ("md", "50 \uf06dg", "50 \ufffdg", "unknown_symbols"),
        ("txt", "Up to 50 \uf06dg.", "Up to 50 \ufffdg.", "unknown_symbols"),
    ],
)
def test_what_is_left_out_is_warned_of_by_its_section(kind, source, shown, code):
    reading = read(kind, ("<h1>Dust</h1>" if kind == "html" else "# Dust\n\n") + source)

    assert texts(reading) == [shown]
    assert [(it.code, it.params) for it in reading.warnings] == [(code, {"places": "“Dust”"})]


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        (
            "html",
            "<ol><li>Ask.<ol type=a><li>Faulty<ul><li>Tag it</ul><li>Sealed</ol><li>Pay.</ol>",
        ),
        (
            "html",
            "<style>ol ol{list-style:lower-alpha}</style>"
            "<ol><li>Ask.</li><ol><li>Faulty</li><ul><li>Tag it</ul><li>Sealed</ol><li>Pay.</ol>",
        ),
        ("txt", "1. Ask.\n   a. Faulty\n      - Tag it\n   b. Sealed\n2. Pay.\n"),
        ("md", "1. Ask.\n\n   a. Faulty\n   - Tag it\n\n   b. Sealed\n2. Pay.\n"),
    ],
)
def test_letters_and_levels_are_kept(kind, source):
    assert lines(kind, source) == [
        "1. Ask.",
        "  a. Faulty",
        "    - Tag it",
        "  b. Sealed",
        "2. Pay.",
    ]


def test_lettered_lines_in_markdown_are_items():
    assert lines("md", "a) Faulty\nb) Sealed") == ["a) Faulty", "b) Sealed"]


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("txt", "\tAlone\tIn pairs\nFloor\t10 kg\t20 kg\nWaist\t\t25 kg\t40 kg"),
        ("txt", "         Alone    In pairs\nFloor    10 kg    20 kg\nWaist    25 kg    40 kg"),
        ("txt", "| | Alone | In pairs |\n|Floor|10 kg|20 kg|\n|Waist|25 kg|40 kg|"),
        ("md", "| | Alone | In pairs |\n|-|-|-|\n|Floor|10 kg|20 kg|\n|Waist|25 kg|40 kg|"),
        (
            "html",
            "<table><thead><tr><td><th>Alone<th>In pairs<tfoot><tr><td>Waist<td>25 kg<td>40 kg"
            "</tfoot><tbody><tr><td>Floor<td>10 kg<td>20 kg</table>",
        ),
    ],
)
def test_a_header_that_starts_late_stays_over_its_columns(kind, source):
    assert lines(kind, source) == [LIFTING]


@pytest.mark.parametrize("kind", ["md", "txt"])
def test_a_table_typed_with_tabs_keeps_its_empty_cells(kind):
    source = "Area\tHat\tBoots\nDock\t\t✓\nYard\t✓\t✓"

    assert lines(kind, source) == ["Area | Hat | Boots\nDock |  | ✓\nYard | ✓ | ✓"]


def test_merged_cells_and_lines_in_a_cell():
    source = (
        "<table><tr><th>Area<th>Day<th>Night<tr><td rowspan=2>Dock"
        "<td colspan=2><ul><li>Boots<li>Vest</ul><tr><td>Cap<br>Mask<td>Lamp</table>"
    )

    assert lines("html", source) == [
        "Area | Day | Night\nDock | Boots; Vest | Boots; Vest\nDock | Cap; Mask | Lamp"
    ]


@pytest.mark.parametrize(
    "source",
    [
        f"<table><tr><td><p>Do</p>{DO}<td><p>Don't</p>{DONT}</table>",
        f"<div style='display:grid'><b>Do</b><b>Don't</b>{DO}{DONT}</div>",
        f"<div class=row><div>Do</div><div>Don't</div></div><div class=row>{DO}{DONT}</div>",
    ],
)
def test_lists_side_by_side_stay_under_their_own_headings(source):
    assert lines("html", source) == DO_AND_DONT


@pytest.mark.parametrize("marked", ["**{}**\n\n", "*{}*\n\n", "<b>{}</b><br>"])
def test_emphasised_lines_are_headings_but_not_within_a_list_or_a_quotation(marked):
    source = "# Plant\n\n## Rules\n\n" + "".join(
        f"{marked.format(name)}{RULE}\n\n- **Site manager**\n\n> **Safety first**\n\n{RULE}\n\n"
        for name in ("Ladders", "Spills")
    )

    assert outline(read("md", source)) == [
        (1, "Plant"),
        (2, "Rules"),
        (3, "Ladders"),
        (3, "Spills"),
    ]


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (
            '!!! warning "Crush hazard"\n\n    Keep **clear** of\n    the ram.',
            ["Warning: Crush hazard. Keep clear of the ram."],
        ),
        ("??? note\n    Keep clear.", ["Note: Keep clear."]),
        ("> [!CAUTION]\n> Keep clear.", ["Caution: Keep clear."]),
        ("> [!danger]- Hot\n>\n> - Keep clear.", ["Danger: Hot.", "- Keep clear."]),
        (":::tip[Cold days]\nWait.\n:::\nGo on.", ["Tip: Cold days. Wait.", "Go on."]),
        ("::: {.callout-warning}\n- Wait.\n:::", ["Warning:", "- Wait."]),
        ('=== "Nights"\n\n    Lock up.', ["Nights: Lock up."]),
        ("!!! Never touch it !!!", ["!!! Never touch it !!!"]),
        ("Ram\n: The moving part.", ["Ram", "The moving part."]),
        ("```\n> [!NOTE]\n- [x] a\n```", ["> [!NOTE]\n- [x] a"]),
    ],
)
def test_a_callout_is_prose(source, shown):
    assert lines("md", source) == shown


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("md", "# Press\n\nWait.[^a]\n\n# Saw\n\nGuard it.\n\n[^a]: Longer in winter.\n"),
        ("txt", "# Press\n\nWait.[1]\n\n# Saw\n\nGuard it.\n\n[1] Longer in winter.\n"),
        (
            "html",
            "<h1>Press</h1><p>Wait.<a href=#_ftn1 name=_ftnref1>[1]</a><h1>Saw</h1><p>Guard it."
            "<div><p><a href=#_ftnref1 name=_ftn1>[1]</a> Longer in winter.</div>",
        ),
    ],
)
def test_a_footnote_follows_the_paragraph_that_cites_it(kind, source):
    assert [it.text.replace("[1]", "").split() for it in read(kind, source).sections] == [
        ["Wait.", "Longer", "in", "winter."],
        ["Guard", "it."],
    ]


def test_what_a_tab_or_an_accordion_unfolds_is_read():
    source = "<button aria-expanded=false aria-controls=a>Nights</button><p id=a hidden>Lock up."

    assert lines("html", f"{source}<p hidden>Old rule") == ["Nights", "Lock up."]
