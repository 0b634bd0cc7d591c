"""What starts a function without a request: its queue, or its schedule."""

from collections.abc import Mapping

from aws_cdk import Duration
from aws_cdk import aws_events as events
from aws_cdk import aws_events_targets as targets
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_sqs as sqs
from constructs import Construct

from skillnet.base.jobs.dead_letters import DEAD_SUFFIX
from skillnet_functions.catalog import SCHEDULED, WORKERS, Scheduled, Worker
from skillnet_infra.aws.stages import Stage
from skillnet_infra.queue_rules import MOST_RECEIVES, hidden_seconds

_DAY_MINUTES = 24 * 60


class Background(Construct):
    def __init__(
        self, scope: Construct, stage: Stage, functions: Mapping[str, lambda_.IFunction]
    ) -> None:
        super().__init__(scope, "Background")
        self._stage = stage
        self.queues: dict[str, sqs.Queue] = {}
        self.dead_letters: dict[str, sqs.Queue] = {}
        for worker in WORKERS:
            self._feed(worker, functions[worker.name])
        for scheduled in SCHEDULED:
            events.Rule(
                self,
                f"{scheduled.name}-schedule",
                schedule=self._schedule(scheduled),
                targets=[targets.LambdaFunction(functions[scheduled.name])],
            )

    def _feed(self, worker: Worker, function: lambda_.IFunction) -> None:
        dead = self.dead_letters[worker.queue] = self._queue(worker.queue + DEAD_SUFFIX, days=14)
        queue = self.queues[worker.queue] = self._queue(
            worker.queue,
            days=4,
            hidden=Duration.seconds(hidden_seconds(worker)),
            dead=sqs.DeadLetterQueue(queue=dead, max_receive_count=MOST_RECEIVES),
        )
        # No batch window: any window at all can hold a message for 20 seconds.
        lambda_.EventSourceMapping(
            self,
            f"{worker.queue}-source",
            target=function,
            event_source_arn=queue.queue_arn,
            batch_size=1,
            report_batch_item_failures=True,
            max_concurrency=worker.concurrency,
        )

    def _queue(
        self,
        name: str,
        days: int,
        hidden: Duration | None = None,
        dead: sqs.DeadLetterQueue | None = None,
    ) -> sqs.Queue:
        return sqs.Queue(
            self,
            name,
            queue_name=self._stage.named(name),
            encryption=sqs.QueueEncryption.SQS_MANAGED,
            enforce_ssl=True,
            retention_period=Duration.days(days),
            visibility_timeout=hidden,
            dead_letter_queue=dead,
        )

    def _schedule(self, scheduled: Scheduled) -> events.Schedule:
        """In development all run once a day and together, so that the database wakes once."""
        minutes = max(1, scheduled.every_seconds // 60)
        if minutes == _DAY_MINUTES or (minutes < _DAY_MINUTES and not self._stage.production):
            return events.Schedule.cron(minute="0", hour="5")
        return events.Schedule.rate(Duration.minutes(minutes))
