"""Checking a request's AWS signature, which moto does not do."""

import hmac
import json
import re
from base64 import b64decode
from datetime import UTC, datetime
from io import BytesIO

from botocore.auth import S3SigV4Auth, S3SigV4QueryAuth, SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials
from werkzeug.wrappers import Request

_CLAIM = re.compile(
    r"Credential=[^/]*/\d+/(?P<region>[\w-]+)/(?P<service>[\w-]+)/aws4_request, ?"
    r"SignedHeaders=(?P<headers>[\w;-]+), ?Signature=(?P<signature>[0-9a-f]{64})"
)
_IN_A_LINK = ("Credential", "SignedHeaders", "Signature")


def is_signed(request: Request, credentials: Credentials) -> bool:
    """In its header, or as a presigned link. It is signed again, by botocore, and compared."""
    is_link = "Authorization" not in request.headers
    in_link = ",".join(f"{part}={request.args.get(f'X-Amz-{part}')}" for part in _IN_A_LINK)
    claim = _CLAIM.search(request.headers.get("Authorization", in_link))
    if claim is None:
        return False
    again = AWSRequest(
        request.method,
        re.sub(
            "&?X-Amz-Signature=[0-9a-f]+", "", f"http://{request.host}{request.environ['RAW_URI']}"
        ),
        headers={name: request.headers.get(name, "") for name in claim["headers"].split(";")},
    )
    again.context["timestamp"] = (request.args if is_link else request.headers).get(
        "X-Amz-Date", ""
    )
    kind: type[SigV4Auth] = S3SigV4QueryAuth if is_link else S3SigV4Auth
    if claim["service"] != "s3":
        kind, again.data = SigV4Auth, _body_left_in_place(request)
    signer = kind(credentials, claim["service"], claim["region"])
    expected = signer.signature(
        signer.string_to_sign(again, signer.canonical_request(again)), again
    )
    return hmac.compare_digest(expected, claim["signature"])


def is_signed_form(request: Request, credentials: Credentials) -> bool:
    """An upload form that has not expired, for the very key that its policy names."""
    _body_left_in_place(request)
    form = request.form
    scope = re.fullmatch(r"\w+/(\d{8})/([\w-]+)/s3/aws4_request", form.get("x-amz-credential", ""))
    if scope is None:
        return False
    again, policy = AWSRequest(), form.get("policy", "")
    again.context["timestamp"] = scope[1]
    expected = SigV4Auth(credentials, "s3", scope[2]).signature(policy, again)
    if not hmac.compare_digest(expected.encode(), form.get("x-amz-signature", "").encode()):
        return False
    terms = json.loads(b64decode(policy))
    in_time = datetime.now(UTC) < datetime.fromisoformat(terms["expiration"])
    return in_time and [{"key": key} in terms["conditions"] for key in form.getlist("key")] == [
        True
    ]


def _body_left_in_place(request: Request) -> bytes:
    body = request.get_data()
    request.environ["wsgi.input"] = BytesIO(body)
    return body
