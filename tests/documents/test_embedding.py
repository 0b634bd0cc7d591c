from skillnet.base.llm.failures import AttemptFailed
from skillnet.base.llm.fixtures import Fixtures
from skillnet.documents import embedding
from skillnet_functions import catalog
from tests.support.asking import ask
from tests.support.bench import invoke


def stored(bench, company):
    return bench.sql(
        """
        SELECT text, block, embedding_model, cardinality(sentence_embeddings) AS sentences
        FROM chunks WHERE org_id = %s ORDER BY position
        """,
        company.org_id,
    )


def test_an_embedding_that_failed_keeps_what_it_had_and_goes_on_at_the_next_search(
    bench, company, monkeypatch
):
    embed, asked = Fixtures.embed, []

    def one_text_a_request(self, model, texts, timeout):
        asked.append(texts[0])
        # The start of the second passage, the first time.
        if "\n" in texts[0] and sum("\n" in text for text in asked) == 2:
            raise AttemptFailed("daily_quota")
        return embed(self, model, texts[:1], timeout)

    def embedded():
        return [bool(row["sentences"]) for row in stored(bench, company)]

    monkeypatch.setattr(Fixtures, "embed", one_text_a_request)
    learner = company.live_course().enroll()
    first, *others = embedded()
    assert (first, set(others)) == (True, {False})

    learner.client.post("/chat", message="What do I do about a burn?")
    bench.settle()
    assert all(embedded())
    assert asked.count(asked[0]) == 1


def test_a_manual_too_long_for_one_worker_is_handed_to_the_next(bench, company, monkeypatch):
    embed = Fixtures.embed

    def slowly(*arguments):
        monkeypatch.setattr(embedding, "_SECONDS_FOR_A_ROUND", 10_000)
        return embed(*arguments)

    monkeypatch.setattr(embedding, "_CHUNKS_A_ROUND", 1)
    monkeypatch.setattr(Fixtures, "embed", slowly)
    document_id = company.send_file("a.md", b"# A\n\nStop the belt.\n\n# B\n\nLock the gate.")
    company.admin.post(f"/documents/{document_id}/process")
    done = []
    while waiting := bench.take_messages():
        monkeypatch.setattr(embedding, "_SECONDS_FOR_A_ROUND", 1)
        assert all(bench.deliver(*each) for each in waiting)
        done.append(sum(bool(row["sentences"]) for row in stored(bench, company)))
    assert done == [0, 1, 2]


def test_manuals_of_an_earlier_release_or_another_model_are_embedded_again(
    own_database, bench, company
):
    reader = company.live_course().enroll().client
    fresh = stored(bench, company)
    assert invoke(catalog.INDEXER, {}) == {"manuals": 0}

    bench.sql("UPDATE chunks SET block = NULL, sentence_embeddings = NULL, text = left(text, 20)")
    assert invoke(catalog.INDEXER, {}) == {"manuals": 1}
    bench.settle()
    assert stored(bench, company) == fresh

    bench.sql("UPDATE chunks SET embedding_model = 'other', embedding = '[1,0]'")
    assert "10 minutes" in ask(bench, reader, "burn running water")["citations"][0]["quote"]
    assert stored(bench, company) == fresh
