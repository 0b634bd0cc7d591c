"""An admin uploads the logo, and Chromium finds the app fit for a phone's home screen."""

import json
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import launch_whole, watch
from tests.support.pictures import diagram, saved


@pytest.fixture
def phone(playwright_driver, stage, tmp_path):
    mishaps = []
    window = launch_whole(playwright_driver, tmp_path / "profile", base_url=stage.url)
    page = window.new_page()
    watch(page, mishaps)
    yield page
    window.close()
    assert mishaps == []


def installability(page):
    """Chromium's objections, and the manifest as it read it."""
    protocol = page.context.new_cdp_session(page)
    errors = protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
    manifest = protocol.send("Page.getAppManifest")
    objections = [each["errorId"] for each in errors] + manifest["errors"]
    return objections, json.loads(manifest.get("data") or "{}")


def accepted_manifest(page):
    """Chromium notices the app's link to it a moment after the page has it."""
    for _ in range(100):
        objections, manifest = installability(page)
        if not objections:
            break
        page.wait_for_timeout(200)
    assert objections == []
    return manifest


def choose_logo(page, button, data):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": "logo.png", "mimeType": "image/png", "buffer": data})


def apples_icon(page):
    address = page.locator("head link[rel=apple-touch-icon]").get_attribute("href")
    return Image.open(BytesIO(page.request.get(address).body())).convert("RGB")


def test_the_app_installs_under_the_companys_name_and_logo(
    stage, company, phone, open_page, inspect
):
    name = company.admin.me["organization"]
    assert "default-src 'self'" in phone.goto("/sign-in").headers["content-security-policy"]
    assert "no-manifest" in installability(phone)[0]

    cookies = company.hire().http.cookies.items()
    phone.context.add_cookies([{"name": n, "value": v, "url": stage.url} for n, v in cookies])
    phone.goto("/")
    expect(phone.locator("head [name=apple-mobile-web-app-title]")).to_have_attribute(
        "content", name
    )
    manifest = accepted_manifest(phone)
    assert (manifest["name"], manifest["display"]) == (name, "standalone")
    plain = apples_icon(phone)

    page = open_page(company.admin, "/admin/settings")
    choose_logo(page, "Upload a logo", b"not a picture")
    expect(page.get_by_text("Save it as a PNG or a JPEG")).to_be_visible()
    choose_logo(page, "Upload a logo", saved(diagram()))
    header = page.get_by_role("banner").get_by_role("link", name=name)
    expect(header.locator("img")).to_have_js_property("naturalWidth", 512)
    inspect(page, "settings")

    phone.reload()
    expect(phone.get_by_role("banner").get_by_role("link", name=name)).to_be_visible()
    inspect(phone, "home")
    assert all(icon["src"].startswith("pictures/") for icon in accepted_manifest(phone)["icons"])
    own = apples_icon(phone)
    assert (plain.size, own.size, own != plain) == ((180, 180), (180, 180), True)
    phone.get_by_role("banner").get_by_role("button").click()
    expect(phone.get_by_text("Add to Home Screen")).to_be_visible()

    page.get_by_role("button", name="Remove the logo").click()
    expect(page.get_by_role("banner").get_by_role("link", name="SkillNet")).to_be_visible()
