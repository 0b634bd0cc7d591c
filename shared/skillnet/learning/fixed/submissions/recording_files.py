"""Recordings in the bucket. No part of a key is the learner's text."""

from uuid import UUID

from skillnet.base import aws
from skillnet.learning.fixed.submissions.audio import Measures

_LINK_SECONDS = 3600


def folder(org_id: UUID, user_id: UUID | None = None) -> str:
    return f"recordings/{org_id}/{user_id or ''}"


def key(org_id: UUID, user_id: UUID, recording_id: UUID) -> str:
    return f"{folder(org_id, user_id)}/{recording_id}"


def listen_url(bucket: str, file_key: str, measures: Measures) -> str:
    """For the version that was measured, served as sound whatever type it was sent with."""
    wanted = {"Bucket": bucket, "Key": file_key, "ResponseContentType": measures.media_type}
    if measures.version:
        wanted["VersionId"] = measures.version
    return aws.s3().generate_presigned_url("get_object", wanted, ExpiresIn=_LINK_SECONDS)
