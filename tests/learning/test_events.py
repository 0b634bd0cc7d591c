from uuid import UUID

from skillnet.learning.profile.events import record_event


def test_an_event_is_kept_with_its_learner_node_and_time(bench, company):
    course = company.live_course({})
    node_id = UUID(course.node_ids[0])
    user_id = UUID(course.enroll().enrollment()["user_id"])
    now = bench.platform.now()
    with bench.platform.db.tenant(UUID(company.admin.get("/auth/me")["org_id"])) as tx:
        record_event(tx, user_id, node_id, "explain_click", "texto", now)
        kept = tx.value(
            "SELECT count(*) FROM learning_events WHERE (user_id, node_id, type, element,"
            " created_at) = (%(user)s, %(node)s, 'explain_click', 'texto', %(now)s)",
            user=user_id,
            node=node_id,
            now=now,
        )
    assert kept == 1
