"""What makes a list of works into an SQS handler."""

import os
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from aws_lambda_powertools.utilities.batch import (
    BatchProcessor,
    EventType,
    process_partial_response,
)
from aws_lambda_powertools.utilities.data_classes.sqs_event import SQSRecord
from aws_lambda_powertools.utilities.typing import LambdaContext

from skillnet.base import aws
from skillnet.base.correlation import correlation_id
from skillnet.base.jobs.job import Message
from skillnet.base.llm.provider import load_litellm
from skillnet.base.work import Work, take
from skillnet_functions.logs import invocation, logger
from skillnet_functions.runtime import platform

# A queue hides a message for six times its worker's timeout; nobody should wait that long.
_RETRY_SECONDS = 2


class WorkerHandler:
    def __init__(self, *works: Work) -> None:
        self.works = works
        # Only workers that call models have snapshots, and theirs should hold the slow imports.
        if os.environ.get("AWS_LAMBDA_INITIALIZATION_TYPE") == "snap-start":
            load_litellm()
            import_module("skillnet.base.llm.job_model")

    def __call__(self, event: dict[str, Any], context: LambdaContext) -> Mapping[str, object]:
        processor = BatchProcessor(EventType.SQS, raise_on_entire_batch_failure=False)
        with invocation(context):
            return process_partial_response(event, self._handle, processor, context)

    def _handle(self, record: SQSRecord, lambda_context: LambdaContext) -> None:
        message = Message.model_validate_json(record.body)
        correlation_id.set(message.correlation_id or record.message_id)
        logger.info("Job received", job_id=message.job_id, org_id=message.org_id)
        try:
            take(
                platform(),
                self.works,
                message,
                lambda: lambda_context.get_remaining_time_in_millis() / 1000,
            )
        except Exception:
            logger.exception("A job will be tried again", job_id=str(message.job_id))
            aws.sqs().change_message_visibility(
                QueueUrl=record.queue_url,
                ReceiptHandle=record.receipt_handle,
                VisibilityTimeout=_RETRY_SECONDS,
            )
            raise
