"""The uploaded files. They go straight to S3, as no request may carry more than 6 MB."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from skillnet.base import aws
from skillnet.base.errors import Conflict
from skillnet.base.values import Value
from skillnet.documents.formats import check_upload

FORM_SECONDS = 15 * 60


class UploadForm(Value):
    url: str
    fields: dict[str, str]


@dataclass(frozen=True)
class StoredFile:
    data: bytes
    version: str | None


def upload_form(bucket: str, org_id: UUID, document_id: UUID, size_bytes: int) -> UploadForm:
    return form_for(bucket, _key(org_id, document_id), size_bytes)


def form_for(bucket: str, key: str, size_bytes: int) -> UploadForm:
    form = aws.s3().generate_presigned_post(
        Bucket=bucket,
        Key=key,
        Conditions=[["content-length-range", 1, size_bytes]],
        ExpiresIn=FORM_SECONDS,
    )
    return UploadForm.model_validate(form)


def download(bucket: str, org_id: UUID, document_id: UUID, filename: str) -> StoredFile:
    return fetch(bucket, _key(org_id, document_id), lambda size: check_upload(filename, size))


def download_version(bucket: str, org_id: UUID, document_id: UUID, version: str | None) -> bytes:
    s3, key = aws.s3(), _key(org_id, document_id)
    try:
        if version:
            return s3.get_object(Bucket=bucket, Key=key, VersionId=version)["Body"].read()
        return s3.get_object(Bucket=bucket, Key=key)["Body"].read()
    except s3.exceptions.ClientError as error:
        if error.response["Error"]["Code"] not in ("NoSuchKey", "NoSuchVersion"):
            raise
        raise Conflict("original_missing", "The manual's original file is not stored.") from error


def copy(bucket: str, org_id: UUID, original_id: UUID, version: str | None, to: UUID) -> str | None:
    """The copy's version."""
    data = download_version(bucket, org_id, original_id, version)
    return aws.s3().put_object(Bucket=bucket, Key=_key(org_id, to), Body=data).get("VersionId")


def fetch(bucket: str, key: str, check_size: Callable[[int], object]) -> StoredFile:
    s3 = aws.s3()
    try:
        stored = s3.get_object(Bucket=bucket, Key=key)
    except s3.exceptions.NoSuchKey as error:
        raise Conflict("upload_missing", "The file never arrived. Upload it again.") from error
    with stored["Body"] as body:
        # The size given for the form was only a claim.
        check_size(stored["ContentLength"])
        return StoredFile(body.read(), stored.get("VersionId"))


def delete(bucket: str, org_id: UUID, document_id: UUID) -> None:
    """The manual's file, and any other whose key begins with its key."""
    delete_all(bucket, _key(org_id, document_id))


def delete_strays(bucket: str, org_id: UUID, document_ids: Callable[[], Iterable[UUID]]) -> None:
    """The files of no manual, such as one sent with a form that outlived its manual's deletion."""
    delete_all(bucket, _key(org_id, ""), but=lambda: [_key(org_id, it) for it in document_ids()])


def delete_all(bucket: str, prefix: str, but: Callable[[], Iterable[str]] = tuple) -> None:
    """Every version of each. `but` gives the beginnings of the keys to keep.

    It is asked after the listing, so that a file which arrives meanwhile is not taken for a stray.
    """
    s3 = aws.s3()
    pages = s3.get_paginator("list_object_versions").paginate(Bucket=bucket, Prefix=prefix)
    versions = [version for page in pages for version in page.get("Versions", [])]
    kept = tuple(but())
    for version in versions:
        if not version["Key"].startswith(kept):
            s3.delete_object(Bucket=bucket, Key=version["Key"], VersionId=version["VersionId"])


def _key(org_id: UUID, document_id: UUID | Literal[""]) -> str:
    """No part of it is the user's text."""
    return f"manuals/{org_id}/{document_id}"
