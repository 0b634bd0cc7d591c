"""Database credentials, as RDS keeps them in Secrets Manager."""

from psycopg.conninfo import make_conninfo

from skillnet.base import aws
from skillnet.base.values import Value

# A paused Aurora takes longer than a request may; the caller is told to come back instead.
CONNECT_SECONDS = 10


class Credentials(Value):
    username: str
    password: str
    host: str
    port: int
    dbname: str

    @classmethod
    def from_secret(cls, secret_id: str, *, patient: bool = False) -> "Credentials":
        client = aws.patient_secrets() if patient else aws.secrets()
        secret = client.get_secret_value(SecretId=secret_id)
        return cls.model_validate_json(secret["SecretString"])

    def conninfo(self, connect_seconds: int = CONNECT_SECONDS) -> str:
        """TLS is left to libpq's own settings, PGSSLMODE and PGSSLROOTCERT."""
        return make_conninfo(
            user=self.username,
            password=self.password,
            host=self.host,
            port=self.port,
            dbname=self.dbname,
            connect_timeout=connect_seconds,
            # For a while after a failover, the cluster's name can still lead to a reader.
            target_session_attrs="read-write",
            # The old writer may go silent without closing anything, and TCP would wait a quarter
            # of an hour. Keepalives find that out while a reply is awaited.
            tcp_user_timeout=1000 * connect_seconds,
            keepalives_idle=4,
            keepalives_interval=2,
            keepalives_count=3,
        )
