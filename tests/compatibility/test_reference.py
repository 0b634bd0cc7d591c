"""The OpenAPI document has the words that its readable reference shows."""

from skillnet_functions.http.openapi import document


def test_every_route_is_in_an_area_with_a_title_and_no_area_is_empty():
    operations = [each for path in document()["paths"].values() for each in path.values()]
    used = {tag for each in operations for tag in each["tags"]}
    assert used == {tag["name"] for tag in document()["tags"]}
    assert (
        document()["paths"]["/api/v1/auth/sso/start"]["post"]["summary"] == "Start single sign-on"
    )
