from skillnet.base.llm.failures import AttemptFailed
from skillnet.base.llm.fixtures import Fixtures


def test_an_embedding_that_failed_keeps_what_it_had_and_goes_on_at_the_next_search(
    bench, company, monkeypatch
):
    embed, asked = Fixtures.embed, []

    def one_text_a_request(self, model, texts, timeout):
        asked.append(texts[0])
        if len(asked) == 2:
            raise AttemptFailed("daily_quota")
        return embed(self, model, texts[:1], timeout)

    def embedded():
        query = "SELECT embedding NOTNULL AS done FROM chunks WHERE org_id = %s ORDER BY position"
        return [row["done"] for row in bench.sql(query, company.org_id)]

    monkeypatch.setattr(Fixtures, "embed", one_text_a_request)
    learner = company.live_course().enroll()
    first, *others = embedded()
    assert (first, set(others)) == (True, {False})

    learner.client.post("/chat", message="What do I do about a burn?")
    bench.settle()
    assert all(embedded())
    assert asked.count(asked[0]) == 1
