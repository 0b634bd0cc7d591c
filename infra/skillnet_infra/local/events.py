"""The events that AWS hands to a function, and the replies that it reads back."""

import base64
import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import parse_qsl, unquote
from uuid import uuid4

from skillnet_functions.catalog import Function

REGION = "us-east-1"
ACCOUNT = "123456789012"

Event = dict[str, Any]
Headers = Sequence[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class HttpRequest:
    method: str
    # Both as sent: still percent-encoded.
    path: str
    query: str = ""
    headers: Headers = ()
    body: bytes = b""
    source_ip: str = "127.0.0.1"


@dataclass(frozen=True)
class HttpReply:
    status: int
    headers: Headers
    body: bytes


def http_event(
    request: HttpRequest,
    route_key: str = "$default",
    path_parameters: Mapping[str, str] | None = None,
) -> Event:
    """An HTTP API event, payload 2.0."""
    lowered = [(name.lower(), value) for name, value in request.headers]
    headers = _joined([pair for pair in lowered if pair[0] != "cookie"])
    cookies = [part for name, value in lowered if name == "cookie" for part in value.split("; ")]
    optional = {
        "cookies": cookies,
        "queryStringParameters": _joined(parse_qsl(request.query, keep_blank_values=True)),
        "pathParameters": dict(path_parameters or {}),
        "body": base64.b64encode(request.body).decode(),
    }
    return {
        "version": "2.0",
        "routeKey": route_key,
        "rawPath": request.path,
        "rawQueryString": request.query,
        "headers": headers,
        "requestContext": {
            "accountId": ACCOUNT,
            "apiId": "local",
            "domainName": headers.get("host", "localhost"),
            "http": {
                "method": request.method,
                "path": unquote(request.path),
                "protocol": "HTTP/1.1",
                "sourceIp": request.source_ip,
                "userAgent": headers.get("user-agent", ""),
            },
            "requestId": str(uuid4()),
            "routeKey": route_key,
            "stage": "$default",
            "timeEpoch": int(time.time() * 1000),
        },
        "isBase64Encoded": bool(request.body),
        **{name: value for name, value in optional.items() if value},
    }


def http_reply(result: Any) -> HttpReply:
    """What the gateway sends for a function's result, payload 2.0."""
    if not isinstance(result, dict) or "statusCode" not in result:
        return HttpReply(200, [("content-type", "application/json")], json.dumps(result).encode())
    body = result.get("body") or ""
    return HttpReply(
        result["statusCode"],
        [
            *result.get("headers", {}).items(),
            *(("set-cookie", cookie) for cookie in result.get("cookies", [])),
        ],
        base64.b64decode(body) if result.get("isBase64Encoded") else body.encode(),
    )


def sqs_event(queue_name: str, messages: Sequence[Mapping[str, Any]]) -> Event:
    """`messages` are as ReceiveMessage returns them."""
    return {
        "Records": [
            {
                "messageId": message["MessageId"],
                "receiptHandle": message["ReceiptHandle"],
                "body": message["Body"],
                "attributes": message.get("Attributes", {}),
                "messageAttributes": {
                    name: {"stringValue": value.get("StringValue"), "dataType": value["DataType"]}
                    for name, value in message.get("MessageAttributes", {}).items()
                },
                "md5OfBody": message.get("MD5OfBody", ""),
                "eventSource": "aws:sqs",
                "eventSourceARN": f"arn:aws:sqs:{REGION}:{ACCOUNT}:{queue_name}",
                "awsRegion": REGION,
            }
            for message in messages
        ]
    }


def failed_message_ids(result: Any) -> set[str]:
    """The messages that a worker reported back, to be delivered again."""
    return {item["itemIdentifier"] for item in (result or {}).get("batchItemFailures") or []}


def socket_event(
    route: Literal["$connect", "$disconnect", "$default"],
    connection_id: str,
    *,
    headers: Headers = (),
    body: str | None = None,
) -> Event:
    """A WebSocket API event. Unlike the HTTP API's, its headers keep their case."""
    kinds = {"$connect": "CONNECT", "$disconnect": "DISCONNECT", "$default": "MESSAGE"}
    event: Event = {
        "requestContext": {
            "routeKey": route,
            "eventType": kinds[route],
            "connectionId": connection_id,
            "messageDirection": "IN",
            "apiId": "local",
            "domainName": "localhost",
            "stage": "ws",
            "requestId": str(uuid4()),
            "requestTimeEpoch": int(time.time() * 1000),
            "identity": {"sourceIp": "127.0.0.1"},
        },
        "isBase64Encoded": False,
    }
    if headers:
        event["headers"] = dict(headers)
        event["multiValueHeaders"] = {
            name: [value for other, value in headers if other == name] for name, _ in headers
        }
    if body is not None:
        event["body"] = body
    return event


@dataclass(frozen=True, kw_only=True)
class LambdaContext:
    """The part of Lambda's that the handlers read."""

    function_name: str
    # Seconds since the epoch.
    deadline: float
    aws_request_id: str = field(default_factory=lambda: str(uuid4()))

    def get_remaining_time_in_millis(self) -> int:
        return max(0, int((self.deadline - time.time()) * 1000))


def lambda_context(function: Function) -> LambdaContext:
    """The context of an invocation that starts now."""
    return LambdaContext(
        function_name=function.name,
        deadline=time.time() + function.timeout_seconds,
    )


def _joined(pairs: Headers) -> dict[str, str]:
    joined: dict[str, str] = {}
    for name, value in pairs:
        joined[name] = f"{joined[name]},{value}" if name in joined else value
    return joined
