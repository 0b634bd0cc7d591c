"""The OpenAPI document, the gateway and the local stage agree."""

import hashlib
import json
import re

import pytest

from skillnet.base.errors import Conflict, TooLarge
from skillnet_functions import catalog
from skillnet_functions.catalog import Route
from skillnet_functions.http import openapi
from skillnet_infra.aws.checkout import ROOT
from skillnet_infra.aws.limits import require_room_for_routes
from skillnet_infra.gateway_routes import gateway_routes, route_key
from skillnet_infra.local.http_api import api_routes

DECLARED = {function.name: function.routes() for function in catalog.API_FUNCTIONS}


def shape(method, path):
    return f"{method.upper()} {re.sub(r'[^/]*{[^/]*', '{}', path)}"


def takes(key, route):
    method, path = key.split()
    pattern = re.sub(r"{\w+}", "[^/]+", path.replace(".", r"\."))
    return method in ("ANY", route.method) and re.fullmatch(pattern, route.path)


def keys_for(**declared):
    routes = {
        function: [Route(key.split()[0], f"/api/v1{key.split()[1]}") for key in keys]
        for function, keys in declared.items()
    }
    found = gateway_routes(routes).items()
    return {route_key(route).replace("/api/v1", ""): function for route, function in found}


def http_routes(deployed):
    routes = deployed.all("ApiGatewayV2::Route", ApiId=deployed.api("HTTP"))
    return [route for route in routes if route["RouteKey"] != "$default"]


def test_a_request_that_matches_no_route_goes_to_the_system_function(deployed):
    route = deployed.one("ApiGatewayV2::Route", ApiId=deployed.api("HTTP"), RouteKey="$default")
    function = deployed.function_id(catalog.SYSTEM)
    assert deployed.follow(route["Target"])["IntegrationUri"] == f"<{function}.Arn>"


def test_the_document_has_every_route_and_the_local_stage_has_the_gateways(deployed):
    paths = openapi.document()["paths"]
    documented = {shape(method, path) for path, methods in paths.items() for method in methods}
    assert documented == {shape(it.method, it.path) for its in DECLARED.values() for it in its}
    local = {
        f"{'ANY' if 'TRACE' in route.methods else min(route.methods)} {route.path}"
        for route in api_routes(DECLARED, dict.fromkeys(DECLARED), {})
    }
    assert {route["RouteKey"] for route in http_routes(deployed)} == local


def test_each_request_is_led_to_the_function_that_serves_it(deployed):
    led_to = {it["RouteKey"]: deployed.follow(it["Target"]) for it in http_routes(deployed)}
    for function in catalog.API_FUNCTIONS:
        for route in DECLARED[function.name]:
            keys = [key for key in led_to if takes(key, route)]
            assert len(keys) == 1 or not any(key.startswith("ANY") for key in keys), keys
            # Of several, AWS takes the most specific.
            integration = led_to[min(keys, key=lambda key: key.count("{"))]
            assert integration["IntegrationUri"] == f"<{deployed.function_id(function)}.Arn>"
            assert integration["PayloadFormatVersion"] == "2.0"
            assert ":path}" not in route.path, "A gateway parameter matches one segment only."


def test_what_one_function_owns_shares_a_route_and_a_shared_path_keeps_its_methods():
    assert keys_for(
        accounts=["POST /auth/login", "GET /auth/me", "GET /users", "PATCH /users/me"],
        privacy=["DELETE /users/{user_id}", "GET /users/me/export"],
        profile=["GET /users/me/profile", "PUT /users/me/profile"],
    ) == {
        "ANY /auth/{p4}": "accounts",
        "ANY /users": "accounts",
        "PATCH /users/me": "accounts",
        "DELETE /users/{p4}": "privacy",
        "ANY /users/me/export": "privacy",
        "ANY /users/me/profile": "profile",
    }


def test_one_route_for_two_functions_is_refused():
    with pytest.raises(Conflict, match=r"GET /api/v1/users/\{p4} leads to both one and other"):
        keys_for(one=["GET /users/{id}"], other=["GET /users/{user_id}"])


def test_synthesis_stops_before_the_gateway_is_full():
    require_room_for_routes(270)
    with pytest.raises(TooLarge, match="has 271 routes, and AWS allows 300"):
        require_room_for_routes(271)


def test_a_route_of_the_release_that_is_still_needed_keeps_its_stack_and_its_id(deployed):
    """Else an upgrade would make it a second time, and the gateway would refuse that."""
    document = ROOT / "tests/compatibility/released/openapi-0018.json"
    released = {
        shape(method, path)
        for path, methods in json.loads(document.read_text())["paths"].items()
        for method in methods
    }
    keys = {
        name: deployed.resources[name]["Properties"]["RouteKey"]
        for name in deployed.ids("ApiGatewayV2::Route", ApiId=deployed.api("HTTP"))
    }
    kept = {
        name: key for name, key in keys.items() if " " in key and shape(*key.split()) in released
    }
    assert "DELETE /api/v1/users/{p4}" in kept.values()
    for name, key in kept.items():
        # As CDK named it in that release.
        digest = hashlib.md5(f"Gateways/{key.replace('/', ' ')}".encode()).hexdigest()[:8].upper()
        assert name == f"Gateways{re.sub(r'[^A-Za-z0-9]', '', key)}{digest}"
        assert name in deployed.stacks["app"]


def test_at_most_four_routes_or_integrations_are_made_at_a_time(deployed):
    ends = {}
    for stack in ("app", "routes"):
        resources = deployed.stacks[stack]
        kinds = ("AWS::ApiGatewayV2::Route", "AWS::ApiGatewayV2::Integration")
        made = {name for name, resource in resources.items() if resource["Type"] in kinds}
        follows = [made.intersection(resources[name].get("DependsOn", ())) for name in made]
        ends[stack] = made.difference(*follows)
        assert all(len(earlier) <= 1 for earlier in follows)
        assert follows.count(set()) == len(ends[stack]) == 4
    (nested,) = deployed.ids("CloudFormation::Stack")
    assert ends["app"] <= set(deployed.resources[nested]["DependsOn"])


def test_no_level_of_a_path_has_two_names_for_its_parameter(dev):
    names = {}
    for route in http_routes(dev):
        for place, part in enumerate(route["RouteKey"].split("/")):
            if "{" in part:
                assert re.fullmatch(r"{\w+}", part)
                assert names.setdefault(place, part) == part
    assert names


def test_the_api_stays_inside_the_gateways_limits(deployed):
    stage = deployed.one("ApiGatewayV2::Stage", ApiId=deployed.api("HTTP"))
    assert (stage["StageName"], stage["AutoDeploy"]) == ("$default", True)
    assert all(deployed.function(each)["Timeout"] < 30 for each in catalog.API_FUNCTIONS)


def test_a_function_has_one_permission_however_many_routes_it_has(deployed):
    for function in (*catalog.API_FUNCTIONS, catalog.SOCKETS):
        arn = f"<{deployed.function_id(function)}.Arn>"
        api = deployed.api("WEBSOCKET" if function is catalog.SOCKETS else "HTTP")
        assert deployed.one("Lambda::Permission", FunctionName=arn)["SourceArn"].endswith(
            f"{api}/*"
        )


def test_the_sockets_stage_is_named_as_its_path(deployed):
    api = deployed.api("WEBSOCKET")
    assert deployed.one("ApiGatewayV2::Stage", ApiId=api)["StageName"] == "ws"
    keys = {route["RouteKey"] for route in deployed.all("ApiGatewayV2::Route", ApiId=api)}
    assert keys == {"$connect", "$disconnect", "$default"}
    assert deployed.environment(catalog.SOCKETS)["WEBSOCKET_ENDPOINT"].endswith(".com/ws")
