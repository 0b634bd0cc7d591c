"""CloudFront: one origin for the web app, the API and the socket."""

from collections.abc import Sequence

from aws_cdk import Duration, RemovalPolicy
from aws_cdk import aws_certificatemanager as acm
from aws_cdk import aws_cloudfront as cloudfront
from aws_cdk import aws_cloudfront_origins as origins
from aws_cdk import aws_logs as logs
from aws_cdk import aws_route53 as route53
from aws_cdk import aws_s3 as s3
from aws_cdk import aws_s3_deployment as deployment
from aws_cdk import aws_secretsmanager as secretsmanager
from constructs import Construct, IDependable

from skillnet.base.errors import Unavailable
from skillnet_functions.catalog import ORIGIN_SECRET_HEADER, VIEWER_HEADER
from skillnet_infra.assets import WEB_APP
from skillnet_infra.aws.access import SOCKET_STAGE
from skillnet_infra.aws.gateways import Gateways
from skillnet_infra.aws.stages import Domain, Stage
from skillnet_infra.page_headers import content_security_policy

# Not an error page: those hold for the whole distribution, and would replace the API's 404s.
_SCREENS = """
function handler(event) {
  var request = event.request;
  if (!/\\.[^\\/]+$/.test(request.uri)) request.uri = "/index.html";
  return request;
}
"""
# It replaces whatever the caller sent under that name.
_VIEWER = f"""
function handler(event) {{
  event.request.headers["{VIEWER_HEADER}"] = {{ value: event.viewer.ip }};
  return event.request;
}}
"""
# The same in every account.
_CLOUDFRONT_ZONE = "Z2FDTNDATAQYW2"


class Site(Construct):
    def __init__(
        self,
        scope: Construct,
        stage: Stage,
        gateways: Gateways,
        uploads: str,
        firewall_arn: str | None,
    ) -> None:
        super().__init__(scope, "Site")
        secret = secretsmanager.Secret(
            self,
            "OriginSecret",
            generate_secret_string=secretsmanager.SecretStringGenerator(exclude_punctuation=True),
        )
        # A reference that CloudFormation resolves: the value is in no template.
        self.origin_secret = secret.secret_value.unsafe_unwrap()
        self._pages = s3.Bucket(
            self,
            "Pages",
            block_public_access=s3.BlockPublicAccess.BLOCK_ALL,
            enforce_ssl=True,
            removal_policy=RemovalPolicy.DESTROY,
            auto_delete_objects=True,
        )
        domain = stage.domain
        distribution = cloudfront.Distribution(
            self,
            "Distribution",
            comment=stage.prefix,
            default_root_object="index.html",
            default_behavior=self._web_app(stage, uploads),
            additional_behaviors={
                "/api/*": self._passed_to(gateways.host_of(gateways.http), self._viewer(stage)),
                f"/{SOCKET_STAGE}": self._passed_to(gateways.host_of(gateways.sockets)),
            },
            web_acl_id=firewall_arn,
            domain_names=[domain.name] if domain else None,
            certificate=acm.Certificate.from_certificate_arn(self, "Tls", domain.certificate_arn)
            if domain
            else None,
        )
        self.host = distribution.distribution_domain_name
        self.origin = f"https://{domain.name if domain else self.host}"
        if domain and domain.hosted_zone_id:
            self._point_here(domain)

    def publish(self, after: Sequence[IDependable], log: logs.ILogGroup) -> None:
        """The page goes last. Older scripts stay, for the tabs that are still open."""
        if not (WEB_APP / "index.html").exists():
            raise Unavailable("not_set_up", "The web app is not built: run make deployable.")
        source = deployment.Source.asset(str(WEB_APP))
        for name, include, exclude, caching in (
            ("Scripts", ["assets/*"], ["*"], "max-age=31536000, immutable"),
            ("Page", None, ["assets/*"], "no-cache"),
        ):
            step = deployment.BucketDeployment(
                self,
                name,
                sources=[source],
                destination_bucket=self._pages,
                include=include,
                exclude=exclude,
                cache_control=[deployment.CacheControl.from_string(caching)],
                prune=False,
                memory_limit=512,
                log_group=log,
            )
            step.node.add_dependency(*after)
            after = [step]

    def _web_app(self, stage: Stage, uploads: str) -> cloudfront.BehaviorOptions:
        bucket = f"https://{uploads}.s3.{stage.region}.amazonaws.com"
        security = cloudfront.ResponseSecurityHeadersBehavior(
            content_security_policy=cloudfront.ResponseHeadersContentSecurityPolicy(
                content_security_policy=content_security_policy([bucket]), override=True
            ),
            content_type_options=cloudfront.ResponseHeadersContentTypeOptions(override=True),
            referrer_policy=cloudfront.ResponseHeadersReferrerPolicy(
                referrer_policy=cloudfront.HeadersReferrerPolicy.SAME_ORIGIN, override=True
            ),
            strict_transport_security=cloudfront.ResponseHeadersStrictTransportSecurity(
                access_control_max_age=Duration.days(365), override=True
            ),
        )
        screens = cloudfront.Function(
            self,
            "Screens",
            function_name=stage.named("screens"),
            code=cloudfront.FunctionCode.from_inline(_SCREENS),
            runtime=cloudfront.FunctionRuntime.JS_2_0,
        )
        return cloudfront.BehaviorOptions(
            origin=origins.S3BucketOrigin.with_origin_access_control(self._pages),
            viewer_protocol_policy=cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
            response_headers_policy=cloudfront.ResponseHeadersPolicy(
                self, "Headers", security_headers_behavior=security
            ),
            function_associations=[
                cloudfront.FunctionAssociation(
                    event_type=cloudfront.FunctionEventType.VIEWER_REQUEST, function=screens
                )
            ],
        )

    def _viewer(self, stage: Stage) -> cloudfront.FunctionAssociation:
        function = cloudfront.Function(
            self,
            "Viewer",
            function_name=stage.named("viewer"),
            code=cloudfront.FunctionCode.from_inline(_VIEWER),
            runtime=cloudfront.FunctionRuntime.JS_2_0,
        )
        return cloudfront.FunctionAssociation(
            event_type=cloudfront.FunctionEventType.VIEWER_REQUEST, function=function
        )

    def _passed_to(
        self, host: str, *functions: cloudfront.FunctionAssociation
    ) -> cloudfront.BehaviorOptions:
        return cloudfront.BehaviorOptions(
            function_associations=list(functions) or None,
            origin=origins.HttpOrigin(
                host, custom_headers={ORIGIN_SECRET_HEADER: self.origin_secret}
            ),
            viewer_protocol_policy=cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
            allowed_methods=cloudfront.AllowedMethods.ALLOW_ALL,
            cache_policy=cloudfront.CachePolicy.CACHING_DISABLED,
            origin_request_policy=cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
        )

    def _point_here(self, domain: Domain) -> None:
        for kind in ("A", "AAAA"):
            route53.CfnRecordSet(
                self,
                kind,
                hosted_zone_id=domain.hosted_zone_id,
                name=domain.name,
                type=kind,
                alias_target=route53.CfnRecordSet.AliasTargetProperty(
                    dns_name=self.host, hosted_zone_id=_CLOUDFRONT_ZONE
                ),
            )
