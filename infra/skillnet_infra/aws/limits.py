"""AWS's limits on a deployment. Synthesis stops at nine tenths, while there is room to act."""

from collections import Counter

from aws_cdk import App, CfnResource, Stack

from skillnet.base.errors import TooLarge

_ROUTES_OF_AN_API = 300
_RESOURCES_OF_A_STACK = 500
_USABLE = 0.9


def require_room_for_routes(count: int) -> None:
    remedy = "Give the routes under one path to one function, so that they share a route."
    _require_room("The HTTP API", count, _ROUTES_OF_AN_API, "routes", remedy)


def require_room_in_stacks(app: App) -> None:
    resources = (each for each in app.node.find_all() if CfnResource.is_cfn_resource(each))
    remedy = "Merge some functions, or put what is new in a nested stack."
    for stack, count in Counter(Stack.of(each).node.path for each in resources).items():
        _require_room(stack, count, _RESOURCES_OF_A_STACK, "resources", remedy)


def _require_room(holder: str, count: int, limit: int, things: str, remedy: str) -> None:
    if count > _USABLE * limit:
        message = f"{holder} has {count} {things}, and AWS allows {limit}. {remedy}"
        raise TooLarge("near_aws_limit", message)
