"""A manager sees everyone below them, and the sites that they are given."""

from tests.support.company import Client
from tests.support.staff_list import import_list


def edit(company, person, **changes):
    return company.admin.call("PATCH", f"/users/{person.id}", changes)


def seen_by(boss):
    listed = {it["id"] for it in boss.get("/users?status=active")["items"]}
    assert listed == {it["id"] for it in boss.get("/compliance/matrix")["items"]}
    return listed


def test_a_manager_sees_down_the_line_even_past_a_leaver_and_never_up(company):
    top = company.hire("manager")
    middle = company.hire("manager", top)
    worker, _ = company.hire(manager=middle), company.hire()
    assert (seen_by(top), seen_by(middle)) == ({middle.id, worker.id}, {worker.id})
    edit(company, middle, active=False)
    assert seen_by(top) == {worker.id}


def test_a_loop_of_managers_ends_and_puts_nobody_over_themselves(bench, company):
    top = company.hire("manager")
    middle = company.hire("manager", top)
    bench.sql("UPDATE users SET manager_id = %s WHERE id = %s", middle.id, top.id)
    assert (seen_by(top), seen_by(middle)) == ({middle.id}, {top.id})


def test_a_site_gives_no_say_over_ones_own_superiors(company):
    director = company.hire("manager")
    superior = company.hire("manager", director)
    boss, peer = company.hire("manager", superior), company.hire("manager", superior)
    for person in (director, superior, boss, peer):
        edit(company, person, site="Leeds")
    edit(company, boss, managed_sites=["Leeds"])
    course = company.live_course()
    company.admin.post("/enrollments", course_id=course.id, user_ids=[director.id, peer.id])
    waive = f"/nodes/{course.node_ids[0]}/waive"

    assert seen_by(boss) == {peer.id}
    refusal = boss.refused("POST", waive, {"user_id": director.id, "reason": "I saw it"})
    assert refusal == (403, "not_your_report")
    assert boss.post(waive, user_id=peer.id, reason="I saw it")["course_completed"]


def test_a_site_is_seen_while_it_is_given_and_a_code_dies_with_it(bench, company):
    boss, worker, other = company.hire("manager"), company.hire(), company.hire()
    for person, site in ((boss, "Málaga"), (worker, "MALAGA"), (other, "Leeds")):
        edit(company, person, site=site)
    assert seen_by(boss) == set()
    edit(company, boss, managed_sites=["Málaga"])
    import_list(company.admin, f"email,job\n{boss.me['email']},General manager\n")
    assert seen_by(boss) == {worker.id}
    (slip,) = boss.post("/people/codes", user_ids=[worker.id])["items"]
    assert edit(company, boss, role="employee")["managed_sites"] == []
    edit(company, boss, role="manager")
    use = {"username": slip["username"], "code": slip["code"], "password": "a stolen password"}
    assert Client(bench.http()).refused("POST", "/auth/code", use) == (403, "wrong_code")
    given = {"managed_sites": ["Leeds"]}
    assert company.admin.refused("PATCH", f"/users/{worker.id}", given) == (
        422,
        "sites_need_manager",
    )
