"""The uploaded files. They go straight to S3, as no request may carry more than 6 MB."""

from collections.abc import Callable
from dataclasses import dataclass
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
    """Every version of it."""
    s3, key = aws.s3(), _key(org_id, document_id)
    for version in s3.list_object_versions(Bucket=bucket, Prefix=key).get("Versions", []):
        s3.delete_object(Bucket=bucket, Key=version["Key"], VersionId=version["VersionId"])


def _key(org_id: UUID, document_id: UUID) -> str:
    """No part of it is the user's text."""
    return f"manuals/{org_id}/{document_id}"
