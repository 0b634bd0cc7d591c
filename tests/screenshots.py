"""Retakes the README's pictures from a fresh demo: `make screenshots`."""

import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from skillnet_infra.demo.company import ADMIN, CASHIER, COURSES, PASSWORD
from tests.support.browser import launch
from tests.support.desk import HANDBOOK, Desk
from tests.support.stage import RunningStage

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
TOPIC = "Age-restricted sales"


def signed_in(browser, url, account):
    page = browser.new_page(
        base_url=url,
        viewport={"width": 1200, "height": 860},
        locale="en-GB",
        reduced_motion="reduce",
    )
    page.goto("/")
    desk = Desk(page)
    desk.sign_in(account.email, PASSWORD)
    return desk


def lesson(desk):
    desk.page.get_by_role("link", name=COURSES["en"].title).last.click()
    desk.page.get_by_role("link", name=TOPIC).last.click()
    for number in (1, 2):
        desk.sees(f"Question {number}")
        desk.press("I don’t know yet")
    desk.sees("Written by AI")
    desk.sees("Take the check")


def review(desk):
    desk.follow("New course")
    desk.drop(HANDBOOK)
    desk.press("Propose the topics")
    topics = desk.page.get_by_role("list", name="Topics")
    expect(topics.get_by_text("To review")).to_have_count(16)
    desk.follow(TOPIC)
    expect(desk.page.locator("article mark").first).to_be_visible()


def take_pictures(url):
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for account, go_to in ((CASHIER, lesson), (ADMIN, review)):
            desk = signed_in(browser, url, account)
            go_to(desk)
            desk.page.mouse.move(0, 0)
            path = PICTURES / f"{go_to.__name__}.png"
            desk.page.screenshot(path=path, caret="initial")
            print(path)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningStage(folder, ("demo", "--no-browser")) as demo,
    ):
        while "SkillNet is running" not in demo.output:
            assert demo.process.poll() is None, demo.output
            time.sleep(0.5)
        take_pictures(demo.url)


if __name__ == "__main__":
    main()
