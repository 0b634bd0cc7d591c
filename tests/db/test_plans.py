"""What the planner expects of an organisation. A wrong guess makes its lookups quadratic."""

from tests.support.company import Company
from tests.support.workforce import employ


def test_an_organisation_newer_than_the_statistics_is_taken_for_a_usual_one(bench, own_database):
    for _ in range(2):
        employ(bench, Company.found(bench), people=50, courses=2)
    bench.sql("ANALYZE")
    newcomer = Company.found(bench)

    with bench.platform.db.tenant(newcomer.org_id) as tx:
        (explained,) = tx.value("EXPLAIN (FORMAT JSON) SELECT FROM enrollments")

    assert explained["Plan"]["Plan Rows"] == 100
