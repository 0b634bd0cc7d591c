"""The local stage's own embedding model. The first run fetches it from Hugging Face."""

import pytest
from playwright.sync_api import expect

from skillnet.learning.tutor.replies import SILENT
from tests.support.asking import ask, reader_of, until_embedded
from tests.support.browser import PHONE
from tests.support.company import Client, Company
from tests.support.desk import HANDBOOK, Desk
from tests.support.stage import RunningStage, free_port

EVERYDAY = {
    "What temperature should the fridge be?": "5 °C",
    "How heavy a box can I lift on my own?": "15 kg",
    "Someone dropped a glass jar, what should I do?": "with the dustpan",
    "What do I do if a customer gets angry?": "help button",
    "Can I sell alcohol to a 17 year old?": "18 or over",
    "can i give my pin to my boss": "Never share your PIN",
    # No word of these is in their passages.
    "An old man collapsed and isn't responding": "unconscious",
    "It's raining and the doorway is slippery": "On wet days",
}


@pytest.fixture
def stage(tmp_path):
    """Not yet started, and with Hugging Face out of reach."""
    offline = {"HF_ENDPOINT": f"http://127.0.0.1:{free_port()}", "HF_HOME": tmp_path / "empty"}
    return RunningStage(tmp_path, EMBEDDING_MODEL="", **offline)


def model_of(client):
    return client.get("/health")["embeddings"]["model"]


def test_out_of_reach_it_says_so_and_goes_by_words_and_once_fetched_goes_by_meaning(
    stage, open_page, inspect
):
    with stage:
        assert "all-mpnet-base-v2 is missing" in stage.output
        reader = reader_of(Company.found(stage), HANDBOOK.name, HANDBOOK.read_bytes())
        assert model_of(reader) == "none"
        assert "Never mix bleach" in ask(stage, reader, "Can I mix bleach?")["text"]
        assert "unconscious" not in ask(stage, reader, "An old man collapsed")["text"]

    stage.settings = {"EMBEDDING_MODEL": ""}
    with stage:
        reader = Client(stage.http()).sign_in(reader.me["email"])
        assert model_of(reader) == "local/sentence-transformers/all-mpnet-base-v2", stage.output
        until_embedded(stage)
        stage.sql("DELETE FROM rate_counts")
        shown = {question: ask(stage, reader, question)["text"] for question in EVERYDAY}
        assert [it for it, answer in EVERYDAY.items() if answer not in shown[it]] == []
        assert [it for it in EVERYDAY if shown[it].startswith(SILENT)] == []
        assert {turn["unanswered_by"] for turn in reader.get("/chat")["items"]} == {None}

        assert ask(stage, reader, "what is the capital of France")["text"] == SILENT

        stage.sql("DELETE FROM rate_counts")
        desk = Desk(open_page(reader, width=PHONE))
        desk.follow("Ask the manual")
        desk.fill("Your question", "Can I wear jeans to work?")
        desk.press("Ask")
        far = desk.page.get_by_role("log").locator("> div").filter(has_text="wear jeans")
        expect(far.get_by_role("status").filter(has_text=SILENT)).to_be_in_viewport()
        expect(far.get_by_role("link", name=f"Open in {HANDBOOK.name}")).to_have_count(3)
        expect(far.get_by_role("button", name="This doesn’t answer it")).to_have_count(0)
        assert reader.get("/chat")["items"][-1]["unanswered_by"]
        inspect(desk.page, "not-covered")
        # Or it would report the end of this stage as an error.
        desk.page.close()

        # The model knows no Spanish, so there the words must lead.
        manual = HANDBOOK.with_name("manual-de-tienda.md")
        opening = manual.read_bytes().partition(b"### Excepciones")[0]
        reader = reader_of(Company.found(stage), manual.name, opening)
        until_embedded(stage)
        assert "30 días" in ask(stage, reader, "¿Cuánto tiempo hay para devolver algo?")["text"]
