"""An AWS account that is fit for any stage, as replies that botocore's own models accept."""

from botocore.validate import validate_parameters

TITLES = {
    "anthropic": "Claude Haiku 5.5",
    "amazon": "Titan Text Embeddings V2",
    "cohere": "Embed v4",
}
CLAUDE_QUOTA = "Cross-region model inference tokens per minute for Anthropic Claude Haiku 5.5"
QUOTAS = {
    CLAUDE_QUOTA: 5e6,
    "Global cross-region model inference tokens per minute for Anthropic Claude Haiku 5.5": 0,
    "Cross-region model inference tokens per minute for Anthropic Claude Haiku 5": 0,
    "On-demand model inference requests per minute for Amazon Titan Text Embeddings V2": 6e3,
    "On-demand model inference requests per minute for Cohere Embed V4": 2e3,
    "Cross-region model inference requests per minute for Cohere Embed V4": 2e3,
}


def model(**changes):
    def reply(request):
        name = request["modelIdentifier"]
        details = {
            "modelArn": f"arn:aws:bedrock:us-east-1::foundation-model/{name}",
            "modelId": name,
            "modelName": TITLES[name.partition(".")[0]],
            "inferenceTypesSupported": ["ON_DEMAND"],
            "modelLifecycle": {"status": "ACTIVE"},
        }
        return {"modelDetails": details | changes}

    return reply


def availability(agreement="AVAILABLE", **changes):
    return {
        "modelId": "sample.model",
        "agreementAvailability": {"status": agreement},
        "authorizationStatus": "AUTHORIZED",
        "entitlementAvailability": "AVAILABLE",
        "regionAvailability": "AVAILABLE",
    } | changes


def model_quotas(values):
    return {"Quotas": [{"QuotaName": name, "Value": value} for name, value in values.items()]}


def concurrency(most):
    return {"AccountLimit": {"ConcurrentExecutions": most, "UnreservedConcurrentExecutions": most}}


def databases(used):
    names = ("DBClusters", "DBInstances")
    return {"AccountQuotas": [{"AccountQuotaName": it, "Used": used, "Max": 40} for it in names]}


def distributions(count):
    listing = {"Marker": "", "MaxItems": 1, "IsTruncated": False, "Quantity": count}
    return {"DistributionList": listing}


def certificate(status="ISSUED", name="*.sample.example"):
    return {"Certificate": {"Status": status, "SubjectAlternativeNames": [name]}}


def identity(name, dkim="SUCCESS"):
    verified = {"VerifiedForSendingStatus": True, "DkimAttributes": {"Status": dkim}}
    return lambda request: verified if request["EmailIdentity"] == name else "NotFoundException"


# By operation: a reply, an error's code, or a function from the request to either.
FIT = {
    "GetCallerIdentity": {"Arn": "arn:aws:iam::123456789012:user/sample"},
    "GetAccountPlanState": {
        "accountId": "123456789012",
        "accountPlanType": "PAID",
        "accountPlanStatus": "ACTIVE",
    },
    "GetParameter": {"Parameter": {"Value": "28"}},
    "DescribeOrderableDBInstanceOptions": {"OrderableDBInstanceOptions": [{}]},
    "ListDistributions": distributions(1),
    "DescribeCertificate": certificate(),
    "GetAccountSettings": concurrency(1000),
    "GetServiceQuota": {"Quota": {"Value": 5.0}},
    "GetAWSDefaultServiceQuota": {"Quota": {"Value": 1.0}},
    "DescribeVpcs": {"Vpcs": [{}]},
    "DescribeAddresses": {"Addresses": []},
    "DescribeInstances": {"Reservations": []},
    "DescribeDBClusters": "DBClusterNotFoundFault",
    "DescribeAccountAttributes": databases(0),
    "GetFoundationModel": model(),
    "GetInferenceProfile": {
        "inferenceProfileName": "Sample",
        "inferenceProfileArn": "arn:aws:bedrock:us-east-1:123456789012:inference-profile/sample",
        "inferenceProfileId": "sample",
        "models": [{}],
        "status": "ACTIVE",
        "type": "SYSTEM_DEFINED",
    },
    "GetFoundationModelAvailability": availability(),
    "ListServiceQuotas": model_quotas(QUOTAS),
    "GetUseCaseForModelAccess": {"formData": b"a sample use case"},
    "DescribeSecret": {"Name": "model-keys"},
    "GetAccount": {"SendingEnabled": True, "ProductionAccessEnabled": True},
    "GetEmailIdentity": identity("sample.example"),
}


def answer(client, operation, request, replies):
    """Checks both ways against the service's model, as botocore's Stubber does, in any order."""
    shapes = client.meta.service_model.operation_model(operation)
    if shapes.input_shape:
        validate_parameters(request, shapes.input_shape)
    reply = replies[operation]
    reply = reply(request) if callable(reply) else reply
    if isinstance(reply, str):
        error = {"Error": {"Code": reply, "Message": "A sample error."}}
        raise client.exceptions.from_code(reply)(error, operation)
    validate_parameters(reply, shapes.output_shape)
    return reply
