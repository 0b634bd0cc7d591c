import json

import pytest
import typer
from typer.testing import CliRunner

from skillnet_infra.commands.read import read
from tests.support.manual_files import Pdf

RULE = "Wash your hands for 20 seconds before you touch food, and dry them with a paper towel."

app = typer.Typer()
app.command()(read)


@pytest.fixture
def manual(tmp_path):
    file = tmp_path / "food hygiene.pdf"
    file.write_bytes(Pdf().heading("Higiene básica").paragraph(RULE).turn().scan().data())
    return str(file)


def test_read_shows_sections_with_their_pages_and_warns_apart(manual):
    result = CliRunner().invoke(app, [manual])

    assert result.stdout == f"# Higiene básica (page 1)\n\n{RULE}\n\n"
    assert result.stderr.startswith("Warning: Page 2 is a scan")


def test_read_prints_json_for_programs(manual):
    result = json.loads(CliRunner().invoke(app, [manual, "--json"]).stdout)

    assert result["sections"] == [
        {"heading": "Higiene básica", "level": 1, "page": 1, "text": RULE}
    ]
    assert result["warnings"] == [
        "Page 2 is a scan or a picture, so any words in it were not read."
    ]


@pytest.mark.parametrize(
    ("name", "cause"), [("empty.md", "is empty"), ("absent.md", "Cannot open")]
)
def test_read_fails_with_one_sentence(tmp_path, name, cause):
    (tmp_path / "empty.md").touch()

    result = CliRunner().invoke(app, [str(tmp_path / name)])

    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr
