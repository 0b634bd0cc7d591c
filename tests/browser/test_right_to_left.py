"""Arabic content inside the English app. The sample text is model-written."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.certified import certificates_of
from tests.support.static_course import StaticCourse, lesson, module

TITLE, RULE = "سلامة المخبز", "يجب حفظ الكريمة تحت 5 درجات."
LESSON = f"""PPE إلزامية في المطبخ. {RULE}

1. اغسل يديك.
2. ارتدِ القفازات.

> لا تلمس الفرن الساخن.

| الرف | المحتوى |
|---|---|
| الأعلى | الكعك |
"""
CHOICE = {
    "type": "test",
    "title": "الثلاجة",
    "content": {"question": "أين تُحفظ الكريمة؟", "options": ["في الثلاجة", "على الرف"]},
    "solution": {"correct": 0},
}
MANUAL = f"""# دليل المخبز

## التخزين البارد

{RULE} يجب تسجيل درجة حرارة الثلاجة كل أربع ساعات في سجل التبريد.
لا يجوز إعادة تجميد العجين بعد إذابته. يجب التخلص من الحليب المفتوح بعد ثلاثة أيام.

- يجب وضع البيض على الرف السفلي.
- يجب إغلاق باب الثلاجة بعد كل استعمال.
"""


def left_of(one, other):
    return one.bounding_box()["x"] < other.bounding_box()["x"]


def runs(element, direction):
    expect(element).to_have_css("direction", direction)


def test_a_fixed_course_is_written_taken_and_evidenced_from_the_right(company, open_page, inspect):
    modules = [module(lesson(CHOICE, title="التبريد", markdown=LESSON), title="الأساسيات")]
    course = StaticCourse.create(company, modules, title=TITLE, language="ar").publish()
    learner, (lesson_id,) = course.enroll(), course.lesson_ids

    page = open_page(learner.client, f"/learn/{course.id}/lessons/{lesson_id}", width=PHONE)
    expect(page.get_by_role("article")).to_have_attribute("dir", "rtl")
    expect(page.locator("html")).to_have_attribute("dir", "ltr")
    runs(page.get_by_text("PPE إلزامية"), "rtl")
    assert left_of(page.get_by_text("المحتوى"), page.get_by_text("الرف", exact=True))
    expect(page.get_by_role("blockquote")).to_have_css("border-right-width", "3px")
    option = page.get_by_role("radio", name="في الثلاجة")
    assert left_of(page.get_by_text("في الثلاجة"), option)
    runs(page.get_by_role("button", name="Check"), "ltr")
    inspect(page, "lesson")

    option.check()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_role("button", name="Practise")).to_be_visible()
    learner.complete(lesson_id)
    page.goto(f"/certificates/{certificates_of(learner)[0]['id']}")
    page.locator("summary").first.click()
    runs(page.get_by_text("PPE إلزامية"), "rtl")
    inspect(page, "evidence")

    page = open_page(company.admin, f"/admin/courses/{course.id}/lessons/{lesson_id}")
    expect(page.get_by_role("textbox")).to_have_count(2)
    for field in page.get_by_role("textbox").all():
        expect(field).to_have_attribute("lang", "ar")
        runs(field, "rtl")
    runs(page.locator("label").first, "ltr")
    inspect(page, "editor")


def test_a_manual_its_topic_and_its_tutor_run_from_the_right(company, open_page, inspect):
    manual = company.upload("bakery.md", MANUAL.encode())
    course = company.new_course(manual)
    topic = {"title": "التخزين البارد", "summary": RULE, "source_headings": ["التخزين البارد"]}
    course.put([topic | {"criticality": "critical"}])
    learner, (node,) = course.publish().enroll(), course.node_ids

    page = open_page(learner.client, f"/learn/{course.id}/{node}", width=PHONE)
    expect(page.get_by_role("article")).to_have_attribute("dir", "rtl")
    expect(page.get_by_role("link", name="Read the whole section")).to_be_visible()
    inspect(page, "topic")
    page.get_by_role("button", name="Ask the tutor").click()
    page.get_by_role("textbox").fill("كم ساعات بين تسجيل درجة حرارة الثلاجة؟")
    runs(page.get_by_role("textbox"), "rtl")
    page.get_by_role("dialog").get_by_role("button").last.click()
    quote = page.get_by_role("dialog").get_by_role("figure").first
    expect(quote).to_have_css("border-right-width", "3px")
    runs(quote.get_by_role("blockquote"), "rtl")
    runs(quote.locator("bdi"), "ltr")
    inspect(page, "tutor")

    page.goto(f"/manuals/{manual['id']}")
    runs(page.get_by_text("يجب وضع البيض"), "rtl")
    runs(page.get_by_role("heading", name="التخزين البارد"), "rtl")
    inspect(page, "manual")
