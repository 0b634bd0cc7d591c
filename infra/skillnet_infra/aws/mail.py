"""The way back for bounces and complaints: from SES, by a topic, to a queue."""

from aws_cdk import Aws, Duration
from aws_cdk import aws_iam as iam
from aws_cdk import aws_ses as ses
from aws_cdk import aws_sns as sns
from aws_cdk import aws_sns_subscriptions as subscriptions
from aws_cdk import aws_sqs as sqs
from constructs import Construct

from skillnet.base.jobs.queues import MAIL_FEEDBACK
from skillnet_infra.aws.stages import Stage


class Mail(Construct):
    """A queue and not a function, so that no report is lost while the database is down."""

    def __init__(self, scope: Construct, stage: Stage) -> None:
        super().__init__(scope, "Mail")
        queue = sqs.Queue(
            self,
            "Feedback",
            queue_name=stage.named(MAIL_FEEDBACK),
            encryption=sqs.QueueEncryption.SQS_MANAGED,
            enforce_ssl=True,
            retention_period=Duration.days(14),
        )
        topic = sns.Topic(self, "Events", enforce_ssl=True)
        topic.add_subscription(subscriptions.SqsSubscription(queue, raw_message_delivery=True))
        publishing = topic.add_to_resource_policy(
            iam.PolicyStatement(
                principals=[iam.ServicePrincipal("ses.amazonaws.com")],
                actions=["sns:Publish"],
                resources=[topic.topic_arn],
                conditions={"StringEquals": {"aws:SourceAccount": Aws.ACCOUNT_ID}},
            )
        )
        letters = ses.CfnConfigurationSet(self, "Letters", name=stage.prefix)
        events = ses.CfnConfigurationSetEventDestination
        destination = events(
            self,
            "Destination",
            configuration_set_name=letters.ref,
            event_destination=events.EventDestinationProperty(
                enabled=True,
                matching_event_types=["bounce", "complaint"],
                sns_destination=events.SnsDestinationProperty(topic_arn=topic.topic_arn),
            ),
        )
        # SES tries the topic when the destination is made.
        assert publishing.policy_dependable is not None
        destination.node.add_dependency(publishing.policy_dependable)
