"""Learner routes among 10,000 learners and a million attempts, against a tenth of that."""

from functools import partial

from tests.bench.calls import seconds_for
from tests.bench.harness import Result, interleaved, on_own_server
from tests.bench.measures.handlers import learner_timers
from tests.support.company import Company

SMALL, LARGE, ATTEMPTS_EACH = 1_000, 10_000, 100

# Everyone is on the measured learner's course, and has seen their lesson.
_CROWD = """
    SET LOCAL session_replication_role = replica;  -- spares checking a million keys
    SET LOCAL skillnet.org_id = '{org_id}';

    CREATE TEMP TABLE crowd ON COMMIT DROP AS
    SELECT n, gen_random_uuid() AS user_id, gen_random_uuid() AS enrollment_id,
           gen_random_uuid() AS round_id
    FROM generate_series(1, {learners}) n;
    CREATE TEMP TABLE seats ON COMMIT DROP AS
    SELECT c.*, gen_random_uuid() AS id, n.id AS node_id, n.live_revision_id AS revision_id
    FROM crowd c, nodes n;

    INSERT INTO users (id, employee_number, full_name, role)
    SELECT user_id, n, 'Sample Person ' || n, 'employee' FROM crowd;
    INSERT INTO learner_profiles (user_id, role_title)
    SELECT user_id, 'Sample job ' || n % 8 FROM crowd;
    INSERT INTO sessions (token_hash, user_id, expires_at)
    SELECT sha256(n::text::bytea), user_id, now() + '1 day' FROM crowd;
    INSERT INTO enrollments (id, user_id, course_id, status)
    SELECT enrollment_id, user_id, c.id, 'in_progress' FROM crowd, courses c;
    INSERT INTO rounds (id, enrollment_id, number, reason)
    SELECT round_id, enrollment_id, 1, 'first' FROM crowd;
    INSERT INTO progress (id, enrollment_id, round_id, node_id, state, mastery)
    SELECT id, enrollment_id, round_id, node_id, 'learning', 0.5 FROM seats;
    INSERT INTO render_views (user_id, node_id, render_id, first_seen_at)
    SELECT user_id, node_id, id, now() FROM crowd, renders;
    INSERT INTO learning_events (user_id, node_id, type, element, created_at)
    SELECT user_id, node_id, 'view', 'texto', now() FROM seats, generate_series(1, 10);
    INSERT INTO deals (progress_id, number, revision_id, question_id, cycle, fact_id, item,
                       passed, dealt_at, answered_at)
    SELECT s.id, k, s.revision_id, d.question_id, 1, d.fact_id, d.item, k % 3 > 0, now(), now()
    FROM seats s, generate_series(1, {each} / 2) k, (SELECT * FROM deals LIMIT 1) d;
    INSERT INTO attempts (user_id, id, progress_id, item_id, deal_number, answer, passed, result)
    SELECT s.user_id, gen_random_uuid(), s.id, a.item_id, k, a.answer, k % 3 > 0, a.result
    FROM seats s, generate_series(1, {each} / 2) k, (SELECT * FROM attempts LIMIT 1) a;
"""


def measure():
    with (
        on_own_server(partial(_among, SMALL)) as small,
        on_own_server(partial(_among, LARGE)) as large,
    ):
        ratios = {}
        for name in small(list):
            timers = (partial(ask, _time, name) for ask in (small, large))
            few, many = interleaved(*timers, rounds=61, warm_up=12)
            print(f"  {name}: {few * 1000:.1f} ms, and {many * 1000:.1f} ms")
            ratios[name] = many / few
    yield Result("growth", round(max(ratios.values()), 2), 1.3)


def _time(timers, name):
    return timers[name]()


def _among(learners, bench):
    company = Company.found(bench)
    learner, timers = learner_timers(bench, company)
    bench.sql(_CROWD.format(org_id=company.org_id, learners=learners, each=ATTEMPTS_EACH))
    course = f"/courses/{learner.course.id}"
    reads = ["/enrollments", "/skills", "/certificates", "/users/me/reminders"]
    reads += ["/users/me/practice", "/users/me/learner-profile", "/onboarding", "/courses"]
    calls = {path: ("GET", path) for path in reads} | {
        "the path": ("GET", f"{course}/nodes"),
        "prefetch": ("POST", f"{course}/prefetch"),
        "check": ("POST", f"/nodes/{learner.course.node_ids[1]}/check"),
    }
    return timers | {name: partial(seconds_for, learner.client, *it) for name, it in calls.items()}
