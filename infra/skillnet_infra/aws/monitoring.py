"""Metrics, alarms and the dashboard."""

from collections.abc import Mapping, Sequence

from aws_cdk import Aws, Duration
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_cloudwatch_actions as actions
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_logs as logs
from aws_cdk import aws_rds as rds
from aws_cdk import aws_sns as sns
from aws_cdk import aws_sns_subscriptions as subscriptions
from constructs import Construct

from skillnet_functions.catalog import SCHEDULED, WORKERS
from skillnet_infra.aws.background import Background
from skillnet_infra.aws.gateways import Gateways
from skillnet_infra.aws.stages import Stage

_QUARTER = Duration.minutes(15)
# A model with no known price counts towards the alarm at $10 for a million tokens.
_UNPRICED_TOKENS_A_DOLLAR = 100_000
_LESSON = '$.message = "Lesson written"'
_CALL = '$.message = "Model called"'
# The product only logs; its metrics are read from those lines. Name: pattern, value.
FROM_THE_LOG = {
    "Lessons": (f"{{ {_LESSON} }}", "1"),
    "FallbackLessons": (f'{{ ({_LESSON}) && ($.cause = "*") }}', "1"),
    "ModelSpendUsd": (f"{{ {_CALL} }}", "$.cost_usd"),
    "UnpricedTokens": (f"{{ {_CALL} }}", "$.unpriced_tokens"),
    "FailedModelCalls": (f'{{ ({_CALL}) && ($.error_code = "*") }}', "1"),
}


class Monitoring(Construct):
    def __init__(self, scope: Construct, stage: Stage) -> None:
        super().__init__(scope, "Monitoring")
        self._stage = stage
        self._board = cloudwatch.Dashboard(self, "Dashboard", dashboard_name=stage.prefix)
        self.topic = sns.Topic(self, "Alarms", topic_name=stage.named("alarms"), enforce_ssl=True)
        # A topic with a policy of its own loses the default one, by which alarms may publish.
        self.topic.add_to_resource_policy(
            iam.PolicyStatement(
                principals=[iam.ServicePrincipal("cloudwatch.amazonaws.com")],
                actions=["sns:Publish"],
                resources=[self.topic.topic_arn],
                conditions={"StringEquals": {"aws:SourceAccount": Aws.ACCOUNT_ID}},
            )
        )
        if stage.alarm_email:
            self.topic.add_subscription(subscriptions.EmailSubscription(stage.alarm_email))

    def watch_requests(self, gateways: Gateways) -> None:
        """At the gateway: to Lambda, a request that ends in a 500 is a success."""

        def metric(name: str, statistic: str = "Sum") -> cloudwatch.Metric:
            return cloudwatch.Metric(
                namespace="AWS/ApiGateway",
                metric_name=name,
                dimensions_map={"ApiId": gateways.http.ref},
                statistic=statistic,
            )

        # A waking database answers a first visitor with a run of 503s.
        least = 5 if self._stage.production else 50
        self._alarm("5xx", metric("5xx"), least, "Requests are failing.")
        self._graphs(
            {
                "Requests": [metric("Count"), metric("4xx"), metric("5xx")],
                "Latency, ms": [metric("Latency", "p50"), metric("Latency", "p95")],
            }
        )

    def watch_queues(self, background: Background) -> None:
        ages, dead = [], []
        for worker in WORKERS:
            name = worker.queue
            ages.append(
                background.queues[name].metric_approximate_age_of_oldest_message(label=name)
            )
            letters = background.dead_letters[name]
            dead.append(letters.metric_approximate_number_of_messages_visible(label=name))
            # A message ages while it is worked on, too.
            late = 2 * worker.timeout_seconds
            self._alarm(f"{name}-age", ages[-1], late, f"Jobs wait too long in {name}.")
            self._alarm(f"{name}-dead-letters", dead[-1], 1, "Mend the cause, then redrive.")
        self._graphs({"Oldest message, s": ages, "Dead letters": dead})

    def watch_models(self, log: logs.ILogGroup) -> None:
        metrics = {
            name: logs.MetricFilter(
                self,
                name,
                log_group=log,
                filter_pattern=logs.FilterPattern.literal(pattern),
                metric_namespace=self._stage.prefix,
                metric_name=name,
                metric_value=value,
            ).metric(statistic="Sum", period=_QUARTER)
            for name, (pattern, value) in FROM_THE_LOG.items()
        }
        rate = cloudwatch.MathExpression(
            expression="IF(lessons >= 5, 100 * FILL(fallbacks, 0) / lessons, 0)",
            using_metrics={"lessons": metrics["Lessons"], "fallbacks": metrics["FallbackLessons"]},
            label="Fallback, %",
            period=_QUARTER,
        )
        day = Duration.days(1)
        spend = cloudwatch.MathExpression(
            expression=f"priced + FILL(unpriced, 0) / {_UNPRICED_TOKENS_A_DOLLAR}",
            using_metrics={
                "priced": metrics["ModelSpendUsd"].with_(period=day),
                "unpriced": metrics["UnpricedTokens"].with_(period=day),
            },
            label="Spend",
            period=day,
        )
        budget = self._stage.daily_model_spend_alarm_usd
        self._alarm("fallback-rate", rate, 20, "Lessons are falling back to the manual's text.")
        self._alarm("model-spend", spend, budget, "Models cost more in a day than expected.")
        self._graphs(
            {
                "Lessons and failed calls": [metrics["Lessons"], metrics["FailedModelCalls"]],
                "Fallback rate": [rate],
                "Model spend a day, USD": [spend],
            }
        )

    def watch_functions(
        self, functions: Mapping[str, lambda_.IFunction], database: rds.DatabaseCluster
    ) -> None:
        for name in (each.name for each in SCHEDULED):
            # Not its errors: a first try may only have woken the database.
            dropped = functions[name].metric("AsyncEventsDropped", statistic="Sum")
            self._alarm(f"{name}-failed", dropped, 1, f"A run of {name} failed three times.")
        errors = [function.metric_errors(label=name) for name, function in functions.items()]
        self._graphs(
            {
                "Function errors": errors,
                "Database capacity": [database.metric_serverless_database_capacity()],
                "Database connections": [database.metric_database_connections()],
            }
        )

    def _alarm(self, name: str, metric: cloudwatch.IMetric, least: float, meaning: str) -> None:
        alarm = cloudwatch.Alarm(
            self,
            name,
            alarm_name=self._stage.named(name),
            alarm_description=f"{meaning} See docs/operations.md.",
            metric=metric,
            threshold=least,
            evaluation_periods=1,
            treat_missing_data=cloudwatch.TreatMissingData.NOT_BREACHING,
        )
        alarm.add_alarm_action(actions.SnsAction(self.topic))

    def _graphs(self, graphs: Mapping[str, Sequence[cloudwatch.IMetric]]) -> None:
        self._board.add_widgets(
            *(
                cloudwatch.GraphWidget(title=title, left=metrics, width=24 // len(graphs))
                for title, metrics in graphs.items()
            )
        )
