"""Putting people in each state that the matrix and the reminders know."""

from datetime import timedelta
from uuid import uuid4


def day(bench, offset=0):
    return (bench.platform.now().date() + timedelta(days=offset)).isoformat()


def move_to(bench, iso_day):
    """Sessions follow the database's clock, so everyone stays signed in."""
    today = bench.platform.now().date()
    bench.wait(today.fromisoformat(iso_day) - today)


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
