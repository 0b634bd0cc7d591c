"""The log: lines of JSON with a correlation id, and with no text that a person wrote.

An exception's message often quotes its input, and so may anything that a library logs.
Of both, only the kind and the place are kept.
"""

import copy
import logging
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

import psycopg
from aws_lambda_powertools import Logger
from aws_lambda_powertools.logging.formatter import LambdaPowertoolsFormatter

from skillnet.base.correlation import correlation_id

function_name: ContextVar[str | None] = ContextVar("function_name", default=None)

# Connections, passwords, missing objects and privileges: these messages quote no row.
_IMPERSONAL_SQLSTATES = ("08", "28", "3D", "42501", "42703", "42883", "42P01", "53", "57")


class InvocationFailed(Exception):
    """Raised in place of the real error, whose message Lambda would print."""


class _Impersonal(LambdaPowertoolsFormatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if _is_ours(record):
            record = copy.copy(record)
        else:
            said = f"A message from {record.name} is left out"
            place = (record.pathname, record.lineno)
            record = logging.LogRecord(record.name, record.levelno, *place, said, None, None)
        record.exc_info = record.exc_text = None
        record.correlation_id = correlation_id.get()
        record.function = function_name.get()
        record.errors = [_described(each) for each in _chain(error)] or None
        return super().format(record)


# The product's own loggers are its children.
logger = Logger(service="skillnet", logger_formatter=_Impersonal(utc=True))


@contextmanager
def invocation(context: object, request_id: str | None = None) -> Iterator[None]:
    """Around all that a handler does."""
    _take_over_other_loggers()
    name = function_name.set(getattr(context, "function_name", None))
    correlation = correlation_id.set(request_id or getattr(context, "aws_request_id", None))
    try:
        yield
    except Exception as error:
        logger.exception("An invocation failed")
        raise InvocationFailed(f"{type(error).__name__}: the log says where") from None
    finally:
        correlation_id.reset(correlation)
        function_name.reset(name)


@cache
def _take_over_other_loggers() -> None:
    """Lambda's own handler would print libraries' messages whole, and so would litellm's."""
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(_Impersonal(utc=True))
    handler.addFilter(lambda record: not _is_ours(record))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    for name in ("LiteLLM", "LiteLLM Router", "LiteLLM Proxy"):
        logging.getLogger(name).disabled = True


def _is_ours(record: logging.LogRecord) -> bool:
    return record.name.partition(".")[0] == "skillnet"


def _chain(error: BaseException | None) -> list[BaseException]:
    chain: list[BaseException] = []
    while error and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain


def _described(error: BaseException) -> dict[str, object]:
    frames = traceback.extract_tb(error.__traceback__)[-12:]
    return {
        "type": type(error).__qualname__,
        "cause": _cause(error),
        "stack": [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames],
    }


def _cause(error: BaseException) -> str | None:
    from botocore.exceptions import ClientError

    if isinstance(error, ClientError):
        return f"{error.operation_name} {error.response.get('Error', {}).get('Code')}"
    if isinstance(error, psycopg.OperationalError) and error.sqlstate is None:
        return str(error)
    if isinstance(error, psycopg.Error) and error.sqlstate:
        impersonal = error.sqlstate.startswith(_IMPERSONAL_SQLSTATES)
        detail = error.diag.message_primary if impersonal else error.diag.constraint_name
        return f"{error.sqlstate} {detail or ''}".strip()
    code = getattr(error, "code", None)
    return code if isinstance(code, str) and code.isidentifier() else None
