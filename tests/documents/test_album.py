"""What becomes of a picture once a format's reader has found it."""

import pytest
from PIL import Image

from skillnet.authoring.quotes import find_quote
from skillnet.authoring.revising import source_hash
from skillnet.documents.pictures import encoding
from skillnet.documents.reading import album as albums
from skillnet.documents.reading.album import Album, skipped
from skillnet.documents.reading.assembly import assemble
from skillnet.documents.reading.draft import Draft, Heading
from skillnet.documents.sections import Block, Section
from tests.support.pictures import diagram, saved

RULE = Block(kind="paragraph", text="Close the guard before you start the saw.")


def read(*parts, pages=None):
    return assemble(Draft([Heading("Saws", 1), RULE, *parts], page_count=pages), "manual")


def stored(folder, source):
    picture = Album(folder).add(source).picture
    return Image.open(folder / picture.hash)


def test_a_photo_is_stored_upright_at_a_phones_size_without_where_it_was_taken(tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "At the Smiths' house"
    image = stored(tmp_path, saved(diagram(size=(4000, 3000)), "JPEG", exif=exif))
    assert (image.format, image.size) == ("WEBP", (960, 1280))
    assert b"Smiths" not in next(tmp_path.iterdir()).read_bytes()


def test_the_same_pixels_are_stored_once_whatever_their_file(tmp_path):
    album, image = Album(tmp_path), diagram()
    hashes = {album.add(it).picture.hash for it in (image, saved(image), saved(image, "BMP"))}
    assert hashes == {file.name for file in tmp_path.iterdir()}
    assert hashes == {Album().add(image).picture.hash}


@pytest.mark.parametrize(("ink", "paper"), [("black", 255), ("white", 0)])
def test_lines_on_a_clear_background_stay_visible(tmp_path, ink, paper):
    image = Image.new("RGBA", (200, 200))
    image.paste(ink, (50, 50, 150, 150))
    grey = stored(tmp_path, saved(image)).convert("L")
    assert grey.getpixel((5, 5)) == pytest.approx(paper, abs=3)
    assert grey.getpixel((100, 100)) == pytest.approx(255 - paper, abs=3)


def test_sixteen_bit_greys_keep_their_shades(tmp_path):
    image = Image.new("I;16", (200, 200), 0x8000)
    image.paste(Image.new("I;16", (100, 200), 0x2000))
    grey = stored(tmp_path, saved(image)).convert("L")
    assert [grey.getpixel((x, 9)) for x in (9, 190)] == pytest.approx([32, 128], abs=3)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (saved(diagram())[:900], "pictures_unreadable"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "pictures_unreadable"),
        (saved(Image.new("1", (8000, 8000))), "pictures_too_large"),
        (saved(Image.new("1", (20_000, 10_000))), "pictures_too_large"),
    ],
    ids=["cut short", "unknown kind", "large", "huge"],
)
def test_a_picture_that_cannot_be_read_leaves_its_caption_and_a_warning_with_its_page(source, code):
    reading = read(Album().add(source, page=7, caption="Figure 2. The guard"))
    (warning,) = reading.warnings
    assert (warning.code, warning.params) == (code, {"places": "p. 7"})
    assert "page 7" in warning.message
    caption = Block(kind="paragraph", text="Figure 2. The guard", page=7)
    assert reading.sections[0].blocks == (RULE, caption)


def test_with_no_pages_the_warning_names_the_heading():
    (warning,) = read(skipped("linked")).warnings
    assert warning.message.startswith("A picture in section “Saws” is not inside the file")


def test_pictures_past_the_limit_of_count_or_time_are_skipped_with_a_warning(monkeypatch):
    monkeypatch.setattr(albums, "MOST_PICTURES", 2)
    album = Album()
    reading = read(*(album.add(diagram(f"{page} mm"), page=page) for page in (1, 2, 3)), pages=3)
    assert [block.page for block in reading.sections[0].pictures] == [1, 2]
    assert [(it.code, it.params) for it in reading.warnings] == [
        ("pictures_too_many", {"places": "p. 3"})
    ]
    assert read(Album(seconds=-1).add(diagram())).warnings[0].code == "pictures_too_many"


def test_logos_and_ornaments_are_left_out_but_not_a_diagram_or_a_sign_that_repeats():
    album = Album()
    logo, guard = diagram("ACME"), diagram("6 mm")
    icon, sign = diagram("*", (60, 60)), diagram("!", (64, 64))
    parts = [album.add(logo, page=page, alt="Our logo") for page in range(1, 11)]
    for page in (2, 5, 8):
        parts += [album.add(it, page=page) for it in (icon, guard, diagram(size=(900, 4)))]
        parts.append(album.add(sign, page=page, alt="Wear gloves"))
    parts.append(album.add(Image.new("RGB", (300, 300), "navy"), page=9))
    reading = read(*parts, pages=10)
    kept = [block.picture.hash for block in reading.sections[0].pictures]
    assert kept == [encoding.hash_of(guard), encoding.hash_of(sign)] * 3
    assert reading.warnings == ()


def test_a_picture_changes_neither_the_words_of_a_section_nor_a_quote_that_runs_past_it():
    steps = [Block(kind="step", text=f"{it} it.", number=1) for it in ("Stop", "Lock")]
    plain = read(*steps).sections
    assert source_hash(read(steps[0], Album().add(diagram()), steps[1]).sections) == source_hash(
        plain
    )
    captioned = read(steps[0], Album().add(diagram(), caption="The switch"), steps[1]).sections
    assert find_quote("Stop it. Lock it.", captioned).text == "Stop it.\nLock it."
    assert find_quote("the switch", captioned).text == "The switch"


def test_a_block_that_is_no_picture_is_stored_without_that_field():
    (section,) = read(Album().add(diagram(), caption="The guard")).sections
    assert ["picture" in block for block in section.model_dump()["blocks"]] == [False, True]
    assert Section.model_validate_json(section.model_dump_json()) == section


def test_a_picture_between_a_caption_and_its_table_goes_before_both():
    caption = Block(kind="paragraph", text="Table 2. Devices")
    table = Block(kind="table", text="Type\nGate", rows=(("Type",), ("Gate",)))
    picture = Album().add(diagram())
    assert read(caption, picture, table).sections[0].blocks == (RULE, picture, caption, table)
