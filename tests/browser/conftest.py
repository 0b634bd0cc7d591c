"""One local stage for a process's browser tests. Each founds a company of its own on it."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from skillnet_infra.assets import FIXTURES, WEB_APP
from tests.support.browser import DESK, assert_accessible, launch, watch
from tests.support.company import Company
from tests.support.stage import RunningStage
from tests.support.superuser import give_up_durability

PATIENCE_MS = 30_000
_FAILED = pytest.StashKey[bool]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.stash[_FAILED] = report.failed
    return report


@pytest.fixture(scope="package")
def answers(tmp_path_factory):
    """A copy of the demo's model answers, to which a test may add its own."""
    return shutil.copytree(FIXTURES / "answers", tmp_path_factory.mktemp("model") / "answers")


@pytest.fixture(scope="package")
def stage(tmp_path_factory, answers):
    assert (WEB_APP / "index.html").exists(), "Build the web app first: npm run build, in web/."
    with RunningStage(
        tmp_path_factory.mktemp("stage"),
        LLM_MODEL="fixture/demo",
        LLM_FIXTURE_DIR=answers,
        LLM_FIXTURE_MODE="lenient",
    ) as running:
        give_up_durability(running.postgres_url)
        yield running


@pytest.fixture
def company(stage):
    return Company.found(stage)


# Not for the whole session: Playwright keeps an event loop running, which breaks `asyncio.run`.
@pytest.fixture(scope="package")
def playwright_driver():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright_driver):
    return launch(playwright_driver)


@pytest.fixture
def open_tab(browser, pictures, request):
    """`open_tab(page, "/team")`, in that page's window. An error in any tab fails the test."""
    mishaps = []

    def opened(beside, path):
        page = getattr(beside, "context", beside).new_page()
        watch(page, mishaps)
        assert "default-src 'self'" in page.goto(path).headers["content-security-policy"]
        return page

    yield opened
    if mishaps or request.node.stash[_FAILED]:
        pages = [page for window in browser.contexts for page in window.pages]
        for number, page in enumerate(pages, 1):
            page.screenshot(path=pictures / f"last-{number}.png", caret="initial")
        print(f"Pictures of the last screens are in {pictures}")
    for window in browser.contexts:
        window.close()
    assert mishaps == []


@pytest.fixture
def open_page(browser, stage, open_tab):
    """`open_page(client, "/profile", width=PHONE)`. With no client the page is signed out.

    Each has a window and cookies of its own. Other options are those of Playwright's `new_context`.
    """

    def opened(client=None, path="/", width=DESK, **options):
        window = browser.new_context(
            base_url=stage.url,
            viewport={"width": width, "height": 760},
            **{"locale": "en-GB", "reduced_motion": "reduce"} | options,
        )
        window.set_default_timeout(PATIENCE_MS)
        if client:
            cookies = client.http.cookies.items()
            window.add_cookies([{"name": n, "value": v, "url": stage.url} for n, v in cookies])
        return open_tab(window, path)

    return opened


@pytest.fixture
def pictures(request, tmp_path):
    """The folder for this test's screenshots."""
    kept = request.config.getoption("screenshots")
    return kept / request.path.stem / request.node.name if kept else tmp_path


@pytest.fixture
def inspect(pictures, request):
    """`inspect(page, "home")` runs axe. With `--screenshots` it also keeps a picture."""

    def inspected(page, name):
        if request.config.getoption("screenshots"):
            page.screenshot(path=pictures / f"{name}.png", full_page=True, caret="initial")
        assert_accessible(page)

    return inspected
