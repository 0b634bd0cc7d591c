"""Every route of the app, and the states that any screen can be in."""

import gzip
import re

from playwright.sync_api import expect

from skillnet_infra.assets import WEB_APP
from tests.support.browser import DESK, PHONE, assert_accessible
from tests.support.certified import certificates_of, pass_pre_test
from tests.support.observing import checklist
from tests.support.signs import sign_paths
from tests.support.static_course import static_course

ROUTES = {
    path
    for file in (WEB_APP.parent / "src").rglob("routes.tsx")
    for path in re.findall(r'\bpath: "(.+?)"', file.read_text("utf-8"))
}
# An id, a code or a translation's key, a placeholder, JSON, or a value that is missing.
RAW = re.compile(
    r"[\da-f]{8}-[\da-f]{4}-|\b[a-z]+_[a-z_]+\b|\b[a-z]+\.[a-z]+[A-Z]\w+|\{\{|\{\""
    r"|\[object |\b(?:undefined|null|NaN|Invalid Date)\b"
)


def visits(company):
    """For each route, who opens it and at which addresses."""
    admin, course, fixed = company.admin, company.live_course({}, {}), static_course(company)
    graduate, learner = course.enroll(), course.enroll()
    for node in course.node_ids:
        pass_pre_test(graduate, node)
    (certificate,) = certificates_of(graduate)
    begun, untouched = course.node_ids
    learner.pre_test(begun, False, False)
    learner.lesson(begun)
    fixed.enroll(learner.client)
    watched = f"/team/observations/{learner.id}/{checklist(course)['id']}"
    topics, lessons, edit = f"/learn/{course.id}", f"/learn/{fixed.id}", "/admin/courses"
    tabs = ("topics", f"review/{begun}", "publish", "learners", "manual", "insight", "history")
    tabs += ("rules", "checklists", "languages", "authors")
    settings = ("organization", "learning", "ai", "sso", "integrations")
    plain = {path: (admin, [path]) for path in ROUTES if not {":", "*"} & set(path)}
    return plain | {
        "/sign-in": (None, ["/sign-in"]),
        "/start": (None, ["/start"]),
        "/sso": (None, ["/sso"]),
        "/sso/:orgId": (None, [f"/sso/{company.org_id}?error=access_denied"]),
        "/setup": (None, ["/setup#token"]),
        "/verify/:code?": (None, [f"/verify/{certificate['code']}"]),
        "/": (learner.client, ["/"]),
        "/onboarding": (learner.client, ["/onboarding"]),
        "/learn/:courseId": (learner.client, [topics, lessons]),
        "/learn/:courseId/:nodeId": (
            learner.client,
            [f"{topics}/{untouched}", f"{topics}/{begun}", f"{topics}/{begun}?step=check"],
        ),
        "/learn/:courseId/lessons/:lessonId": (
            learner.client,
            [f"{lessons}/lessons/{fixed.lesson_ids[0]}"],
        ),
        "/manuals/:documentId": (
            learner.client,
            [f"/manuals/{admin.get(f'/courses/{course.id}')['source_document_id']}"],
        ),
        "/signs/:revisionId": (graduate.client, [sign_paths(course)[0]]),
        "*": (learner.client, ["/nowhere"]),
        "/certificates": (graduate.client, ["/certificates"]),
        "/certificates/:certificateId": (graduate.client, [f"/certificates/{certificate['id']}"]),
        "/team/people/:userId": (admin, [f"/team/people/{graduate.id}"]),
        "/team/observations/:userId/:checklistId": (admin, [watched]),
        "/admin/settings/:tab?": (admin, [f"/admin/settings/{tab}" for tab in settings]),
        "/admin/courses/:courseId/:tab?/:nodeId?": (
            admin,
            [f"{edit}/{fixed.id}/lessons", *(f"{edit}/{course.id}/{tab}" for tab in tabs)],
        ),
    }


def move(page, path):
    """Within the app, which is far quicker than loading it, and by way of an empty screen."""
    go = "path => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')) }"
    nothing = page.get_by_role("heading", name="Página no encontrada")
    page.evaluate(go, "/nowhere")
    expect(nothing).to_be_visible()
    page.evaluate(go, path)
    expect(nothing).to_have_count(int(path == "/nowhere"))


def test_every_route_is_accessible_in_spanish_on_a_phone_and_dark_at_a_desk(company, open_page):
    planned, pages = visits(company), {}
    assert planned.keys() == ROUTES
    stops = [(person, path) for person, paths in planned.values() for path in paths]
    for person, path in stops:
        if person not in pages:
            pages[person] = open_page(person, path, locale="es-ES")
        elif person:
            move(pages[person], path)
        else:
            pages[person].goto(path)
        page = pages[person]
        page.set_viewport_size({"width": PHONE, "height": 760})
        page.emulate_media(color_scheme="light", contrast="no-preference")
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        expect(page.get_by_text("Cargando…")).to_have_count(0)
        expect(page.get_by_role("alert")).to_have_count(0)
        expect(page).to_have_url(path)
        assert RAW.findall(page.locator("body").inner_text()) == [], path
        assert_accessible(page)

        page.set_viewport_size({"width": DESK, "height": 760})
        page.emulate_media(color_scheme="dark", contrast="more")
        expect(page.locator("[data-theme=dark][data-contrast=more]")).to_be_attached()
        assert_accessible(page)


def test_home_is_light_and_screens_say_when_loading_failed_offline_queued_or_refused(
    company, open_page, inspect
):
    course = company.live_course()
    learner = course.enroll(role_title="Night baker")
    page = open_page(learner.client, width=PHONE)
    start = page.get_by_role("link", name="Start")
    expect(start).to_be_in_viewport()
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    scripts = [WEB_APP / "assets" / url.split("/")[-1] for url in fetched if url.endswith(".js")]
    # The build weighs the entry, and keeps admin code out of it. Home must need nothing more.
    (entry,) = scripts
    assert len(gzip.compress(entry.read_bytes())) <= 200_000

    held = []
    page.route("**/enrollments?*", lambda route: held.append(route))
    with page.expect_request("**/enrollments?*"):
        page.reload()
    expect(page.get_by_role("status")).to_have_text("Loading…")
    page.route("**/enrollments?*", lambda route: route.abort("connectionreset"))
    held.pop().abort("connectionreset")
    expect(page.get_by_role("alert")).to_contain_text("This didn’t load")
    inspect(page, "failed")
    page.unroute_all()
    page.get_by_role("button", name="Try again").click()

    expect(start).to_be_visible()
    page.context.set_offline(True)
    expect(page.get_by_text("You’re offline. Nothing can be saved")).to_be_visible()
    start.click()
    expect(page.get_by_text("This will load as soon as you’re connected")).to_be_visible()
    inspect(page, "offline")
    page.context.set_offline(False)
    expect(page.get_by_role("region", name="Question 1")).to_be_visible()

    # Until word comes from the worker, which here it never does.
    learner.pre_test(course.node_ids[0], False, False)
    page.route_web_socket("**/ws", lambda socket: None)
    page.route("**/streams/*", lambda route: route.abort("connectionreset"))
    page.reload()
    expect(page.get_by_text("Your lesson is next in line…")).to_be_visible()
    inspect(page, "queued")

    stranger = open_page(company.hire(), f"/learn/{course.id}", width=PHONE)
    expect(stranger.get_by_role("alert")).to_contain_text("This isn’t available")
    inspect(stranger, "refused")
    stranger.context.clear_cookies()
    stranger.reload()
    stranger.get_by_label("Email or employee number").fill("1042")
    stranger.get_by_label("Password").fill("never stored")
    stranger.reload()
    expect(stranger.get_by_label("Email or employee number")).to_have_value("1042")
    expect(stranger.get_by_label("Password")).to_be_empty()
