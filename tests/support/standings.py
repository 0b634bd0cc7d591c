"""Putting people in each state that the matrix and the reminders know."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4


def day(bench, offset=0):
    return (bench.platform.now().date() + timedelta(days=offset)).isoformat()


def move_to(bench, iso_day):
    """Sessions follow the database's clock, so everyone stays signed in."""
    today = bench.platform.now().date()
    bench.wait(today.fromisoformat(iso_day) - today)


# What the database dates by its own clock, which the bench cannot move.
_STAMPED = {
    "users": ["created_at"],
    "person_history": ["until"],
    "enrollments": ["created_at"],
    "enrollment_history": ["enrolled_at", "until"],
    "rounds": ["opened_at"],
    "audit_log": ["created_at"],
}


def restamp(company, by, since="-infinity"):
    """Moves those of its stamps that lie between `since` and now."""
    updates = [
        f"UPDATE {table} SET {column} = {column} + '{by.total_seconds()} seconds' "
        f"WHERE org_id = '{company.org_id}' AND {column} BETWEEN '{since}' AND now()"
        for table, columns in _STAMPED.items()
        for column in columns
    ]
    company.place.sql("; ".join(["SET LOCAL session_replication_role = replica", *updates]))


def pass_days(bench, company, days):
    """Dates what the database has stamped today by the bench's clock, and then moves that on."""
    if since := getattr(bench, "passed_at", None):
        restamp(company, bench.platform.now() - datetime.now(UTC), since)
    bench.passed_at = datetime.now(UTC)
    bench.wait(timedelta(days=days))


def add_person(bench, company, full_name, **columns):
    """Someone who never signs in, which spares hashing a password. Their id."""
    row = {"employee_number": uuid4().hex[:8], "role": "employee"} | columns
    row |= {"org_id": company.org_id, "full_name": full_name}
    places = ", ".join(["%s"] * len(row))
    statement = f"INSERT INTO users ({', '.join(row)}) VALUES ({places}) RETURNING id"
    return str(bench.sql(statement, *row.values())[0]["id"])


def assign(course, *user_ids, deadline=None):
    course.admin.post("/enrollments", course_id=course.id, user_ids=user_ids, deadline=deadline)


def assign_late(place, course, *user_ids, deadline):
    """As if they had been enrolled long ago, since a deadline that has passed is refused."""
    assign(course, *user_ids)
    whose = "course_id = %s AND user_id = ANY (%s)"
    place.sql(
        f"UPDATE enrollments SET deadline = %s WHERE {whose}", deadline, course.id, list(user_ids)
    )


def yearly_course(company):
    course = company.live_course()
    course.admin.call("PUT", f"/courses/{course.id}/validity", {"valid_months": 12})
    return course


def certify(learner):
    """Completes a course of one node. The new certificate."""
    learner.learn(learner.course.node_ids[0])
    return max(learner.client.get("/certificates")["items"], key=lambda it: it["issued_at"])


def order_retraining(course):
    course.revise(lambda nodes: nodes, retrain_node_ids=course.node_ids)
