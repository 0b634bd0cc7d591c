"""Recordings in the bucket. No part of a key is the learner's text."""

from collections.abc import Callable, Collection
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


def delete_all(bucket: str, prefix: str, but: Callable[[], Collection[str]] = tuple) -> None:
    """Every version of each. `but` names the keys to keep.

    It is asked after the listing, so that a file which arrives meanwhile is not taken for a stray.
    """
    s3 = aws.s3()
    pages = s3.get_paginator("list_object_versions").paginate(Bucket=bucket, Prefix=prefix)
    versions = [version for page in pages for version in page.get("Versions", [])]
    kept = but()
    for version in versions:
        if version["Key"] not in kept:
            s3.delete_object(Bucket=bucket, Key=version["Key"], VersionId=version["VersionId"])
