"""The local stand-in for AWS honours a link only as it was signed."""

from uuid import uuid4

from skillnet_infra.local.cloud import BUCKET, running_cloud
from tests.support import loopback


def test_a_presigned_link_opens_its_own_file_and_no_other():
    with running_cloud() as cloud:
        s3, bucket = cloud.client("s3"), uuid4().hex
        s3.create_bucket(Bucket=bucket)
        for key in ("a/año 1+2.zip", "a/other"):
            s3.put_object(Bucket=bucket, Key=key, Body=key.encode())
        wanted = {"Bucket": bucket, "Key": "a/año 1+2.zip"}
        wanted["ResponseContentDisposition"] = 'attachment; filename="a b.zip"'
        link = s3.generate_presigned_url("get_object", wanted)

        assert loopback.request("GET", link).content == "a/año 1+2.zip".encode()
        other = f"{cloud.endpoint}/{bucket}/a/other?{link.partition('?')[2]}"
        assert loopback.request("GET", other).status_code == 403
        assert loopback.request("DELETE", link).status_code == 403
        s3.delete_objects(Bucket=bucket, Delete={"Objects": [{"Key": "a/other"}]})
        assert s3.list_objects_v2(Bucket=bucket)["KeyCount"] == 1


def test_an_upload_form_stores_its_own_file_and_no_other_and_only_until_it_expires():
    with running_cloud() as cloud:
        s3, key = cloud.client("s3"), uuid4().hex
        s3.create_bucket(Bucket=BUCKET)
        form, old = (s3.generate_presigned_post(BUCKET, key, ExpiresIn=it) for it in (600, -1))

        def status_of(fields):
            files = {"file": b"A manual"}
            return loopback.request("POST", form["url"], data=fields, files=files).status_code

        signed = form["fields"]
        forged = [{"key": key}, signed | {"key": "other"}, signed | {"x-amz-signature": "ñ"}]
        assert [status_of(each) for each in (*forged, old["fields"])] == [403] * 4
        assert s3.list_objects_v2(Bucket=BUCKET, Prefix=key)["KeyCount"] == 0
        assert status_of(signed) == 204
        assert s3.get_object(Bucket=BUCKET, Key=key)["Body"].read() == b"A manual"
