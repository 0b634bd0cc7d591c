"""CloudFront, and the bucket that a browser posts to."""

import base64
import json
import subprocess
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from skillnet.base import aws
from skillnet.documents.files import upload_form
from skillnet_functions import catalog
from skillnet_infra.page_headers import content_security_policy

CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
ALL_VIEWER_EXCEPT_HOST = "b689b0a8-53d0-40ab-baf2-68738e2966ac"


@pytest.mark.parametrize(("path", "protocol"), [("/api/*", "HTTP"), ("/ws", "WEBSOCKET")])
def test_a_gateway_is_reached_uncached_and_with_the_secret_header(deployed, path, protocol):
    site = deployed.distribution
    (behaviour,) = (each for each in site["CacheBehaviors"] if each["PathPattern"] == path)
    (origin,) = (each for each in site["Origins"] if each["Id"] == behaviour["TargetOriginId"])
    assert behaviour["CachePolicyId"] == CACHING_DISABLED
    assert behaviour["OriginRequestPolicyId"] == ALL_VIEWER_EXCEPT_HOST
    assert len(behaviour["AllowedMethods"]) == 7
    assert origin["DomainName"].startswith(deployed.api(protocol))
    assert "OriginPath" not in origin
    for function in (*catalog.API_FUNCTIONS, catalog.SOCKETS):
        secret = deployed.environment(function)["ORIGIN_SECRET"]
        header = {"HeaderName": catalog.ORIGIN_SECRET_HEADER, "HeaderValue": secret}
        assert origin["OriginCustomHeaders"] == [header]


def test_the_api_is_told_the_callers_real_address_whatever_they_claim(dev):
    (api,) = (it for it in dev.distribution["CacheBehaviors"] if it["PathPattern"] == "/api/*")
    (association,) = api["FunctionAssociations"]
    claimed = {catalog.VIEWER_HEADER: {"value": "198.51.100.1"}}
    event = json.dumps({"viewer": {"ip": "192.0.2.7"}, "request": {"headers": claimed}})
    call = f"console.log(JSON.stringify(handler({event}).headers))"
    script = dev.follow(association["FunctionARN"])["FunctionCode"] + call
    headers = json.loads(subprocess.check_output(["node", "-e", script]))
    assert association["EventType"] == "viewer-request"
    assert headers == {catalog.VIEWER_HEADER: {"value": "192.0.2.7"}}


def test_screens_get_the_page_from_a_function_and_not_from_an_error_page(dev):
    assert "CustomErrorResponses" not in dev.distribution
    (association,) = dev.distribution["DefaultCacheBehavior"]["FunctionAssociations"]
    paths = {
        "/": "/index.html",
        "/courses/1/nodes": "/index.html",
        "/v1.2/screen": "/index.html",
        "/assets/app-1a.js": "/assets/app-1a.js",
        "/favicon.svg": "/favicon.svg",
    }
    calls = f"for (const uri of {list(paths)}) console.log(handler({{request: {{uri}}}}).uri)"
    script = dev.follow(association["FunctionARN"])["FunctionCode"] + calls
    assert subprocess.check_output(["node", "-e", script], text=True).split() == [*paths.values()]


def test_the_security_policy_allows_the_very_address_of_an_upload_form(deployed, monkeypatch):
    """Signing a form calls nobody."""
    monkeypatch.setenv("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS", "true")
    monkeypatch.setenv("AWS_DEFAULT_REGION", deployed.stage.region)
    monkeypatch.setattr(aws, "s3", aws.s3.__wrapped__)
    form = upload_form("the-bucket", uuid4(), uuid4(), 1234)

    bucket = deployed.environment(catalog.SOCKETS)["UPLOAD_BUCKET"]
    address = "https://" + urlsplit(form.url).netloc.replace("the-bucket", bucket)
    policy = deployed.one("CloudFront::ResponseHeadersPolicy")["ResponseHeadersPolicyConfig"]
    sent = policy["SecurityHeadersConfig"]["ContentSecurityPolicy"]["ContentSecurityPolicy"]
    assert sent == content_security_policy([address])
    assert "unsafe" not in sent
    conditions = json.loads(base64.b64decode(form.fields["policy"]))["conditions"]
    assert ["content-length-range", 1, 1234] in conditions
    assert {"key": form.fields["key"]} in conditions
    assert {"x-amz-algorithm": "AWS4-HMAC-SHA256"} in conditions


def test_buckets_are_private_and_uploads_are_versioned_and_posted_from_anywhere(deployed):
    for bucket in deployed.all("S3::Bucket"):
        assert list(bucket["PublicAccessBlockConfiguration"].values()) == [True] * 4
    uploads = deployed.one("S3::Bucket", VersioningConfiguration={"Status": "Enabled"})
    (rule,) = uploads["CorsConfiguration"]["CorsRules"]
    assert (rule["AllowedMethods"], rule["AllowedOrigins"]) == (["POST", "GET"], ["*"])


def test_the_page_is_published_after_its_scripts_and_those_after_the_routes(dev):
    scripts, page = dev.ids("Custom::CDKBucketDeployment")
    assert dev.resources[page]["Properties"]["SystemMetadata"] == {"cache-control": "no-cache"}
    assert scripts in dev.resources[page]["DependsOn"]
    routes = set(dev.ids("ApiGatewayV2::Route")) - dev.stacks["routes"].keys()
    assert {*routes, *dev.ids("CloudFormation::Stack")} <= set(dev.resources[scripts]["DependsOn"])


def test_a_custom_domain_becomes_the_apps_origin(full):
    assert full.distribution["Aliases"] == ["learn.sample.example"]
    assert full.environment(catalog.SOCKETS)["APP_ORIGINS"] == "https://learn.sample.example"
    assert {record["Type"] for record in full.all("Route53::RecordSet")} == {"A", "AAAA"}


def test_the_firewall_lives_in_us_east_1_wherever_the_stage_does(full, prod, dev):
    stacks = json.loads((full.folder / "manifest.json").read_text())["artifacts"]
    assert stacks["skillnet-full-firewall"]["environment"].endswith("/us-east-1")
    assert stacks["skillnet-full-app"]["environment"].endswith("/eu-west-1")
    assert full.one("WAFv2::WebACL")["Scope"] == "CLOUDFRONT"
    assert ["WebACLId" in each.distribution for each in (full, prod, dev)] == [True, True, False]
