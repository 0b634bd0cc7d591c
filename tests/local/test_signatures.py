"""The local stand-in for AWS honours a link only as it was signed."""

from uuid import uuid4

from skillnet_infra.local.cloud import running_cloud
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
