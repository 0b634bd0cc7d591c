"""The company's logo, from the uploaded file to the icons and the paper."""

import math
from io import BytesIO
from urllib.parse import urljoin
from uuid import uuid4

import pypdfium2
import pytest
from PIL import Image, ImageChops

from skillnet.documents.pictures.stored import MOST_UPLOAD_BYTES
from tests.support.audit_packs import pack
from tests.support.certified import certificates_of, pass_pre_test, pdf
from tests.support.company import Company
from tests.support.pictures import saved, upload_logo
from tests.support.signs import printed_signs

MAGENTA = (255, 0, 255)


def logo(size=(900, 300)):
    """A block of colour, with a thin transparent margin."""
    image = Image.new("RGBA", size)
    image.paste(MAGENTA, (8, 8, size[0] - 8, size[1] - 8))
    return image


def manifest_path(company):
    return f"/api/v1/branding/{company.org_id}/manifest"


def icons(bench, company):
    """As a phone gets them, with no cookie."""
    phone, path = bench.http(), manifest_path(company)
    listed = phone.get(path).json()["icons"]
    return [(icon, phone.get(urljoin(path, icon["src"])).content) for icon in listed]


def carries_logo(content):
    page = pypdfium2.PdfDocument(content)[0].render().to_pil().convert("RGB")
    return MAGENTA in {colour for _, colour in page.getcolors(2**24)}


@pytest.mark.parametrize("size", [(900, 300), (60, 60), (200, 2000)])
def test_each_icon_has_its_size_and_the_whole_logo_within_what_a_launcher_keeps(
    bench, company, size
):
    assert upload_logo(company.admin, saved(logo(size))).status_code == 200
    found = icons(bench, company)
    assert {icon["sizes"] for icon, _ in found} >= {"192x192", "512x512"}
    assert {icon["purpose"] for icon, _ in found} == {"any", "maskable"}
    for icon, file in found:
        image = Image.open(BytesIO(file))
        assert (image.format, f"{image.width}x{image.height}") == ("PNG", icon["sizes"])
        white = Image.new("RGB", image.size, "white")
        left, top, right, bottom = ImageChops.difference(image, white).getbbox()
        assert (right - left) / (bottom - top) == pytest.approx(size[0] / size[1], rel=0.1)
        assert max(right - left, bottom - top) > 0.4 * image.width
        if icon["purpose"] == "maskable":
            assert math.hypot(right - left, bottom - top) <= 0.8 * image.width + 2


def test_nothing_of_the_file_but_its_pixels_is_kept(bench, company):
    file = saved(logo().convert("RGB"), "JPEG", comment=b"SECRET") + b"<script>SECRET</script>"
    upload_logo(company.admin, file).raise_for_status()
    stored = bench.sql("SELECT png FROM logos WHERE org_id = %s", company.org_id)
    assert len(stored) == 5
    assert not any(b"SECRET" in row["png"] for row in stored)


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b"", "picture_unreadable"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "picture_unreadable"),
        (saved(Image.new("RGBA", (50, 50))), "logo_blank"),
        (saved(Image.new("1", (9000, 9000))), "picture_too_large"),
        (bytes(MOST_UPLOAD_BYTES + 1), "picture_file_too_large"),
    ],
    ids=["empty", "svg", "blank", "pixels", "bytes"],
)
def test_a_bad_file_is_refused_and_the_logo_stays(company, file, code):
    kept = upload_logo(company.admin, saved(logo())).json()["version"]
    assert upload_logo(company.admin, file).json()["detail"]["code"] == code
    assert company.admin.get("/auth/me")["logo_version"] == kept


def test_the_manifest_follows_the_companys_own_name_and_logo(bench, company):
    def addresses(whose):
        reply = bench.http().get(manifest_path(whose))
        assert reply.headers["content-type"] == "application/manifest+json"
        assert reply.json()["name"] == whose.admin.me["organization"]
        return {icon["src"] for icon in reply.json()["icons"]}

    plain = addresses(company)
    upload_logo(company.admin, saved(logo()))
    first = addresses(company)
    upload_logo(company.admin, saved(logo((300, 300))))
    assert len(plain | first | addresses(company)) == 3 * len(plain)
    other = Company.found(bench)
    assert addresses(other) == plain
    assert other.admin.refused("GET", f"/branding/{other.org_id}/pictures/logo")[0] == 404
    assert other.admin.refused("GET", f"/branding/{uuid4()}/manifest")[0] == 404
    company.admin.call("DELETE", "/settings/logo")
    assert addresses(company) == plain


def test_certificates_the_audit_pack_and_signs_carry_it(bench, company):
    course = company.live_course()
    learner = course.enroll()
    pass_pre_test(learner, course.node_ids[0])

    def carried():
        own = pdf(learner.client, certificates_of(learner)[0])
        packed = pack(bench, company.admin).read("certificates/0001.pdf")
        return [carries_logo(each) for each in (own, packed, printed_signs(course))]

    assert carried() == [False] * 3
    upload_logo(company.admin, saved(logo()))
    assert carried() == [True] * 3
