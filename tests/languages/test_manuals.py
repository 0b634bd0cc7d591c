"""A manual in any language becomes a course."""

import pytest

from skillnet.authoring import writers
from skillnet.authoring.outlining.outlines import outline
from skillnet.authoring.outlining.splitting import held_to_the_rules
from skillnet.documents.reading import read_manual
from skillnet.learning.lessons.language.markup import unescaped
from tests.support.foreign_manuals import CHINESE, FRENCH, MANUALS, headings, passages
from tests.support.scripted_model import ScriptedModel
from tests.support.static_course import StaticCourse


def read(text):
    return read_manual("manual.md", text.encode())


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *MANUALS.items(),
        ("pt", "Use sempre luvas. Nunca levante mais de 25 kg sozinho, e peça ajuda a um colega."),
        ("ro", "Purtați mănuși. Nu ridicați niciodată singur mai mult de 25 kg."),
        ("ht", "Mete gan. Pa janm leve plis pase 25 kg poukont ou."),
        ("vi", "Luôn đeo găng tay. Không bao giờ tự nâng quá 25 kg."),
        ("en", "Wear gloves."),
        ("en", "SKU | 12 | 40 kg"),
        ("es", "Cuenta el cajón."),
        ("fr", "# Licence\n\n" + "This work is in the public domain. " * 700 + FRENCH * 300),
    ],
    ids=lambda value: value[:8],
)
def test_a_manuals_language_is_recognised(language, text):
    assert read(text).language == language


@pytest.mark.parametrize("language", MANUALS)
def test_with_no_model_all_of_it_is_read_and_confirmed_and_the_author_is_told_why(
    company, language
):
    manual = MANUALS[language]
    course = company.new_course(company.upload("manual.md", manual.encode()))

    schema = course.propose()

    assert [(it["title"], it["proof"], it["criticality"]) for it in schema["nodes"]] == [
        (heading, "confirm", "critical") for heading in headings(manual)
    ]
    (why,) = schema["notices"]
    assert (why["code"], why["params"]) == ("no_rules_for_language", {"language": language})
    learner = course.publish().enroll()
    shown = unescaped(" ".join(learner.lesson(it)["program"] for it in course.node_ids))
    assert [passage for passage in passages(manual) if passage not in shown] == []
    assert "the manual" not in shown
    for node_id in course.node_ids:
        assert learner.enrollment()["status"] != "completed"
        learner.confirm(node_id)
    assert learner.enrollment()["status"] == "completed"


def test_with_no_model_it_becomes_fixed_lessons_that_hold_all_of_it(company):
    document = company.upload("manual.md", FRENCH.encode())
    course = StaticCourse(company, company.new_course(document).id)

    job = company.finished(company.admin.post(f"{course.path}/generate")["job_id"])

    ended = company.admin.get(f"/streams/generation:{job['id']}")["items"][-1]["data"]
    assert [notice["code"] for notice in ended["warnings"]] == ["no_exercises_for_language"]
    shown = unescaped(" ".join(each["markdown"] for each in course.lessons))
    assert [passage for passage in passages(FRENCH) if passage not in shown] == []


def test_a_long_chapter_is_parted_at_its_own_headings():
    text = "更重的货物必须请同事帮忙。" * 110
    manual = read(f"{CHINESE}\n## 化学品\n\n### 储存\n\n{text}\n\n### 泄漏\n\n{text}")

    nodes = outline(manual.sections, manual.language, 3).nodes

    assert [node.title for node in nodes] == [*headings(CHINESE), "储存", "泄漏"]


def test_a_section_that_a_model_skips_is_given_a_topic():
    sections = read(FRENCH).sections
    whole = outline(sections, "fr", 3)

    held = held_to_the_rules(whole.but(nodes=whole.nodes[:-1]), sections, "fr", 3)

    assert [node.title for node in held.nodes] == headings(FRENCH)
    assert [notice.code for notice in held.warnings] == ["unread_sections_added"]


@pytest.mark.parametrize(
    ("language", "name", "rule"),
    [
        ("fr", "French", "Ne soulevez jamais plus de 25 kg seul."),
        ("zh", "Chinese", "单人搬运不得超过25公斤。"),
    ],
)
def test_a_model_is_told_the_language_and_finds_the_rules_itself(language, name, rule):
    sections = read(MANUALS[language]).sections
    topic = outline(sections, language, 3).nodes[0].topic(language, sections)

    class Enough(Exception):
        pass

    model = ScriptedModel({"proof": "check", "missed": [rule]}, Enough())
    with pytest.raises(Enough):
        writers.material(model, topic, sections)

    assert model.use_cases == ["pack", "questions"]
    assert all(f" in {name}" in prompt.user for prompt in model.prompts)
    assert rule in model.prompts[1].user


def test_an_author_corrects_the_language_in_a_copy(company):
    original = company.upload("manual.md", FRENCH.encode())
    path = f"/documents/{original['id']}/corrections"

    assert company.admin.refused("POST", path, {"language": "fr"}) == (422, "nothing_corrected")
    assert company.admin.refused("POST", path, {"language": "French"})[0] == 422
    copy = company.admin.post(path, language="ht")

    assert company.admin.get(f"/documents/{original['id']}")["language"] == "fr"
    assert company.new_course(copy).propose()["language"] == "ht"


def test_a_regional_tag_is_read_by_the_rules_of_its_language(company):
    copy = company.admin.post(f"/documents/{company.upload()['id']}/corrections", language="en-GB")

    schema = company.new_course(copy).propose()

    assert "check" in {node["proof"] for node in schema["nodes"]}
