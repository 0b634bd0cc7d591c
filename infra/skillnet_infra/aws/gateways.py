"""The HTTP API and the WebSocket API."""

import json
from collections.abc import Mapping, Sequence

from aws_cdk import Aws, CfnResource, NestedStack
from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_logs as logs
from constructs import Construct

from skillnet_functions.catalog import API_FUNCTIONS, SOCKETS, SYSTEM
from skillnet_infra.aws.access import SOCKET_STAGE
from skillnet_infra.aws.limits import require_room_for_routes
from skillnet_infra.aws.stages import Stage
from skillnet_infra.gateway_routes import ANY, gateway_routes, route_key

# API Gateway takes ten control calls a second, and CloudFormation would make them all at once.
LANES = 4
# No path, query or address: they can name a person.
_ACCESS_LOG = {
    "correlation_id": "$context.requestId",
    "route": "$context.routeKey",
    "status": "$context.status",
    "ms": "$context.responseLatency",
    "error": "$context.integrationErrorMessage",
}


class Gateways(Construct):
    """Made before the functions, which need their addresses, and led to them afterwards."""

    def __init__(self, scope: Construct, stage: Stage, log: logs.ILogGroup) -> None:
        super().__init__(scope, "Gateways")
        self.http = gateway.CfnApi(self, "Http", name=stage.named("http"), protocol_type="HTTP")
        self.sockets = gateway.CfnApi(
            self,
            "Sockets",
            name=stage.named("sockets"),
            protocol_type="WEBSOCKET",
            route_selection_expression="$request.body.action",
        )
        # Each running function holds a connection, so this also guards the database.
        limits = gateway.CfnStage.RouteSettingsProperty(
            throttling_burst_limit=800 if stage.production else 200,
            throttling_rate_limit=2000 if stage.production else 200,
        )
        gateway.CfnStage(
            self,
            "HttpStage",
            api_id=self.http.ref,
            stage_name="$default",
            auto_deploy=True,
            default_route_settings=limits,
            access_log_settings=gateway.CfnStage.AccessLogSettingsProperty(
                destination_arn=log.log_group_arn, format=json.dumps(_ACCESS_LOG)
            ),
        )
        gateway.CfnStage(
            self,
            "SocketStage",
            api_id=self.sockets.ref,
            stage_name=SOCKET_STAGE,
            auto_deploy=True,
            default_route_settings=limits,
        )

    @staticmethod
    def host_of(api: gateway.CfnApi) -> str:
        return f"{api.ref}.execute-api.{Aws.REGION}.amazonaws.com"

    def lead_to(self, functions: Mapping[str, lambda_.IFunction]) -> None:
        routes = gateway_routes({each.name: each.routes() for each in API_FUNCTIONS})
        require_room_for_routes(len(routes) + 1)
        targets = {
            each.name: self._integration(self.http, each.name, functions[each.name])
            for each in API_FUNCTIONS
        }
        sockets = self._integration(self.sockets, SOCKETS.name, functions[SOCKETS.name])
        own: list[CfnResource] = [*targets.values(), sockets]
        own.append(_route(self, self.http, "$default", targets[SYSTEM.name], name="Unmatched"))
        for key in ("$connect", "$disconnect", "$default"):
            own.append(_route(self, self.sockets, key, sockets))

        # A key must never change stacks: its new route would be made while the old one stands,
        # and be refused. Earlier releases made only routes with a method, and made them here.
        # The stack is nested so that its routes exist before those that they replace are deleted.
        stack, nested = NestedStack(self, "Routes"), []
        for route in sorted(routes, key=route_key):
            key, target = route_key(route), targets[routes[route]]
            if route.method == ANY:
                nested.append(_route(stack, self.http, key, target))
            else:
                own.append(_route(self, self.http, key, target))
        _in_lanes(own)
        _in_lanes(nested)
        assert stack.nested_stack_resource is not None
        for last in own[-LANES:]:
            stack.nested_stack_resource.add_resource_dependency(last)

    def _integration(
        self, api: gateway.CfnApi, name: str, function: lambda_.IFunction
    ) -> gateway.CfnIntegration:
        # One for all its routes: one for each would overflow the function's 20 KB of policy.
        permission = lambda_.CfnPermission(
            self,
            f"{name}-permission",
            action="lambda:InvokeFunction",
            function_name=function.function_arn,
            principal="apigateway.amazonaws.com",
            source_arn=f"arn:aws:execute-api:{Aws.REGION}:{Aws.ACCOUNT_ID}:{api.ref}/*",
        )
        invocations = f"lambda:path/2015-03-31/functions/{function.function_arn}/invocations"
        integration = gateway.CfnIntegration(
            self,
            f"{name}-integration",
            api_id=api.ref,
            integration_type="AWS_PROXY",
            integration_uri=function.function_arn
            if api is self.http
            else f"arn:aws:apigateway:{Aws.REGION}:{invocations}",
            payload_format_version="2.0" if api is self.http else None,
        )
        integration.node.add_dependency(permission)
        return integration


def _route(
    scope: Construct, api: gateway.CfnApi, key: str, to: gateway.CfnIntegration, name: str = ""
) -> gateway.CfnRoute:
    """Named by its key alone, so that a route which moves to another function is kept."""
    name, target = name or key.replace("/", " "), f"integrations/{to.ref}"
    return gateway.CfnRoute(scope, name, api_id=api.ref, route_key=key, target=target)


def _in_lanes(resources: Sequence[CfnResource]) -> None:
    for earlier, later in zip(resources, resources[LANES:], strict=False):
        later.add_resource_dependency(earlier)
