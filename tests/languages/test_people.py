"""A person may have any language."""

import pytest

from scripts import catalogs as script
from skillnet.base import catalogs
from skillnet.people.staff_lists.languages import language_in
from tests.support.staff_list import import_list

CELLS = {
    "ht": ["Creole", "Haitian Creole", "criollo haitiano", "Kreyòl", "Kreyol Ayisyen", "HT", "hat"],
    "ro": ["Romanian", "rumano", "Română", "romana", "ro", "ron", "rum", "Romanian / English"],
    "vi": ["VIETNAMESE", "vietnamita", "Tiếng Việt", "tieng viet", "vi", "Vietnamese (fluent)"],
    "en": ["English (UK)", "en_US", "ENG", "Inglés", "English US", "British English"],
    "es": ["es-MX", "ESP", "spa", "Castellano", "Español latino", "Spanish and English"],
    "pt-BR": ["pt_br", "Brazilian Portuguese"],
    "zh": ["Mandarin", "中文"],
    "ar": ["árabe", "العربية"],
    "fil": ["Tagalog", "tl"],
    "mam": ["Mam"],
    None: ["Martian", "yes", "TBD", "xx", "12", "?", "French Creole", "Spanish Sign Language"],
}


@pytest.mark.parametrize("language", CELLS)
def test_a_cell_names_a_language_in_any_of_the_usual_ways(language):
    assert {cell: language_in(cell) for cell in CELLS[language]} == dict.fromkeys(
        CELLS[language], language
    )


def test_a_staff_list_gives_people_any_language_and_our_export_keeps_it(company):
    text = "id,name,language\n1,Sample A,Creole\n2,Sample B,Română\n3,Sample C,pt-BR\n"
    assert import_list(company.admin, text)["created"] == 3

    people = company.admin.get("/users")["items"]
    spoken = {it["employee_number"]: it["language"] for it in people if it["employee_number"]}
    assert spoken == {"1": "ht", "2": "ro", "3": "pt-BR"}
    again = import_list(company.admin, company.admin.send("GET", "/people/export").content)
    assert (again["updated"], again["errors"]) == (0, [])


def test_someone_whose_language_the_app_lacks_is_served_in_english_to_the_certificate(company):
    course = company.live_course()
    learner = course.enroll()
    assert learner.client.call("PATCH", "/users/me", {"language": "vi"})["language"] == "vi"

    assert learner.client.get("/onboarding")["notice"].startswith("Your job title")
    learner.learn(course.node_ids[0])

    (certificate,) = learner.client.get("/certificates")["items"]
    assert learner.client.send("GET", f"/certificates/{certificate['id']}/pdf").status_code == 200


def test_a_catalog_alone_adds_a_language_and_its_files_are_read_again(
    company, tmp_path, monkeypatch
):
    path = tmp_path / "de.po"
    script.update(path, script.messages())
    catalog = script.read(path)
    for message in (each for each in catalog if each.id):
        message.string = f"zz{message.id}"
    with path.open("wb") as file:
        script.write_po(file, catalog)
    monkeypatch.setattr(catalogs, "FOLDER", tmp_path)
    company.admin.call("PATCH", "/users/me", {"language": "de"})

    assert company.admin.get("/onboarding")["notice"].startswith("zzYour job title")
    exported = company.admin.send("GET", "/people/export?language=de").content
    assert exported.decode("utf-8-sig").startswith('"zzEmployee number","zzEmail"')
    assert b"zzyes" in exported
    again = import_list(company.admin, exported)
    assert (again["unchanged"], again["errors"], again["notes"]) == (1, [], [])
