"""A search over 100 manuals, against the nearest vectors alone, and against one over ten."""

import time
from functools import partial
from random import Random
from uuid import UUID

from skillnet.base.llm.interface import Embeddings
from skillnet.documents import search
from skillnet_infra.assets import FIXTURES
from tests.bench.harness import Result, interleaved, running_bench
from tests.support.company import Company

MANUALS, FEW = 100, 10
# Each manual is the demo's handbook so many times over: about ten pages.
COPIES = 2
# Titan's, the default on AWS.
DIMENSIONS = 1024
MODEL = "bench/random"
QUESTION = "What do I do if a customer gets angry about a refund?"

# An exact search costs the same whatever the vectors hold.
_MULTIPLY = """
    CREATE TEMP TABLE drawn ON COMMIT DROP AS
    SELECT n, array_agg(random() - 0.5)::vector AS vector
    FROM generate_series(0, 999) n, generate_series(1, {dimensions}) GROUP BY n;
    CREATE TEMP TABLE made ON COMMIT DROP AS
    SELECT gen_random_uuid() AS id, n FROM generate_series(1, {manuals}) n;

    INSERT INTO documents (org_id, id, filename, size_bytes, status, language)
    SELECT '{org_id}', id, n || '.md', 1, 'ready', 'en' FROM made;
    INSERT INTO chunks (org_id, document_id, position, section, block, text, lexemes,
                        embedding_model, embedding, sentence_embeddings)
    SELECT c.org_id, made.id, 1000 * copy + position, section, block, text, lexemes,
           '{model}', vector, array_fill(vector, ARRAY[cardinality(sentence_embeddings)])
    FROM chunks c, made, generate_series(1, {copies}) copy, drawn
    WHERE drawn.n = (made.n * 337 + copy * 43 + position) % 1000;
"""
_NEAREST = """
    SELECT text FROM chunks WHERE document_id = ANY (%(ids)s)
    ORDER BY embedding <=> %(vector)s LIMIT 3
"""


def measure():
    with running_bench() as bench:
        company = Company.found(bench)
        handbook = FIXTURES / "manuals/shop-handbook.md"
        original = UUID(company.upload(handbook.name, handbook.read_bytes())["id"])
        sizes = {"manuals": MANUALS, "copies": COPIES, "dimensions": DIMENSIONS}
        bench.sql(_MULTIPLY.format(org_id=company.org_id, model=MODEL, **sizes))
        bench.sql("ANALYZE")
        bench.configure(embedding_model=MODEL)
        ids = [row["id"] for row in bench.sql("SELECT id FROM documents WHERE id <> %s", original)]
        (passages,) = bench.sql("SELECT count(*) FROM chunks WHERE document_id <> %s", original)
        chance = Random(1)
        vector = [chance.random() - 0.5 for _ in range(DIMENSIONS)]

        def ours(tx, ids):
            query = search.Query(QUESTION, "en", ids, Embeddings(vectors=[vector], model=MODEL))
            return search.hits(tx, bench.platform.settings, [query])

        def nearest(tx, ids):
            return tx.values(_NEAREST, ids=ids, vector=tx.vector(vector))

        def seconds(find, ids):
            start = time.perf_counter()
            with bench.platform.db.tenant(company.org_id) as tx:
                assert find(tx, ids)
            return time.perf_counter() - start

        timers = ((ours, ids), (nearest, ids), (ours, ids[:FEW]))
        many, bare, few = interleaved(
            *(partial(seconds, *each) for each in timers), rounds=15, warm_up=7
        )
    print(
        f"  {passages['count']} passages: {many * 1000:.0f} ms, against {bare * 1000:.0f} ms for "
        f"the nearest vectors alone, and {few * 1000:.0f} ms for {FEW} manuals"
    )
    yield Result("search", round(many / bare, 2), 3)
    yield Result("search_growth", round((many / MANUALS) / (few / FEW), 2), 1.3)
