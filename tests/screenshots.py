"""Retakes the README's pictures from a fresh demo: `make screenshots`."""

import io
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from skillnet_infra.demo.company import ADMIN, CASHIER, COURSES, GRADUATE, PASSWORD
from tests.support.browser import launch
from tests.support.company import Client, answer_to
from tests.support.desk import Desk
from tests.support.stage import RunningStage

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
COURSE, TOPIC = COURSES["en"].title, "Age-restricted sales"
# Each picture is a square cut from its screen, so that it can be read at half a page's width.
PIXELS, MARGIN = 1100, 14


def signed_in(browser, url, account):
    page = browser.new_page(
        base_url=url,
        viewport={"width": 1080, "height": 2400},
        device_scale_factor=2,
        locale="en-GB",
        reduced_motion="reduce",
    )
    page.goto("/")
    desk = Desk(page)
    desk.sign_in(account.email, PASSWORD)
    return desk


def keep(name, top):
    """Saves what starts at the element `top`, as wide as that is."""
    page = top.page
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    box = top.bounding_box()
    side = box["width"] + 2 * MARGIN
    clip = {"x": box["x"] - MARGIN, "y": box["y"] - MARGIN, "width": side, "height": side}
    picture = Image.open(io.BytesIO(page.screenshot(clip=clip, caret="initial"))).convert("RGB")
    picture = picture.resize((PIXELS, PIXELS), Image.Resampling.LANCZOS)
    path = PICTURES / f"{name}.png"
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    print(path)


def review(admin):
    admin.page.get_by_role("link", name=COURSE).click()
    admin.page.get_by_role("list", name="Topics").get_by_role("link", name=TOPIC).click()
    expect(admin.page.locator("article mark").first).to_be_visible()
    keep("review", admin.page.get_by_role("article").first)


def lesson(cashier):
    cashier.follow(COURSE)
    cashier.follow(TOPIC)
    for number in (1, 2):
        cashier.sees(f"Question {number}")
        cashier.press("I don’t know yet")
    cashier.sees("Written by AI")
    cashier.sees("Take the check")
    keep("lesson", cashier.page.locator("main header").first)


def check(cashier, admin_api):
    """Answers until a sort is dealt, and marks its first statements."""
    course_id, node_id = cashier.page.url.partition("?")[0].split("/")[-2:]
    items = admin_api.get(f"/courses/{course_id}/schema/nodes/{node_id}/items")["items"]
    with cashier.page.expect_response("**/check") as dealt:
        cashier.follow("Take the check")
    served = dealt.value.json()
    while served["item_type"] != "sort":
        with cashier.page.expect_response("**/check") as dealt:
            cashier.answer(served, answer_to(served, items))
            cashier.press("Next question")
        served = dealt.value.json()
    right = answer_to(served, items)["chosen"]
    for place, text in enumerate(served["options"][:3]):
        statement = cashier.page.get_by_role("radiogroup", name=text, exact=True)
        statement.get_by_role("radio", name="Right" if place in right else "Wrong").check()
    keep("check", cashier.page.locator("main header").first)


def evidence(admin, graduate_api):
    (certificate,) = graduate_api.get("/certificates")["items"]
    admin.page.goto(f"/certificates/{certificate['id']}")
    admin.page.get_by_text("Rules tested").first.click()
    keep("evidence", admin.page.get_by_role("group", name="The manual’s rules"))


def take_pictures(browser, demo):
    admin_api, graduate_api = (
        Client(demo.http()).sign_in(account.email, PASSWORD) for account in (ADMIN, GRADUATE)
    )
    admin, cashier = (signed_in(browser, demo.url, account) for account in (ADMIN, CASHIER))
    review(admin)
    evidence(admin, graduate_api)
    lesson(cashier)
    check(cashier, admin_api)


def main():
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningStage(folder, ("demo", "--no-browser")) as demo,
        sync_playwright() as playwright,
    ):
        while "SkillNet is running" not in demo.output:
            assert demo.process.poll() is None, demo.output
            time.sleep(0.5)
        take_pictures(launch(playwright), demo)


if __name__ == "__main__":
    main()
