"""What must outlive any release: the database, its secrets and the uploads."""

from aws_cdk import Duration, Environment, RemovalPolicy, Stack
from aws_cdk import aws_ec2 as ec2
from aws_cdk import aws_rds as rds
from aws_cdk import aws_s3 as s3
from aws_cdk import aws_secretsmanager as secretsmanager
from constructs import Construct

from skillnet_infra.aws.network import NetworkStack
from skillnet_infra.aws.stages import Stage

# Postgres's own log would quote the rows behind an error.
_PARAMETERS = {"rds.force_ssl": "1", "log_error_verbosity": "terse"}
# A frozen function's connection would keep the database awake.
_LETTING_IT_PAUSE = {"idle_session_timeout": "60000"}


class DataStack(Stack):
    def __init__(self, scope: Construct, stage: Stage, network: NetworkStack) -> None:
        super().__init__(
            scope,
            stage.named("data"),
            env=Environment(region=stage.region),
            termination_protection=stage.production,
        )
        self.cluster = self._database(stage, network)
        assert self.cluster.secret is not None
        self.owner_secret = self.cluster.secret
        # Attaching writes the host, the port and the database's name into it.
        self.app_secret = rds.DatabaseSecret(self, "AppRole", username="skillnet_app").attach(
            self.cluster
        )
        # Any change to these properties would generate another key.
        self.encryption_key = secretsmanager.Secret(
            self,
            "EncryptionKey",
            generate_secret_string=secretsmanager.SecretStringGenerator(
                password_length=64, exclude_punctuation=True
            ),
            # The database's last snapshot needs it.
            removal_policy=RemovalPolicy.RETAIN if stage.production else RemovalPolicy.DESTROY,
        )
        self.uploads = s3.Bucket(
            self,
            "Uploads",
            block_public_access=s3.BlockPublicAccess.BLOCK_ALL,
            encryption=s3.BucketEncryption.S3_MANAGED,
            enforce_ssl=True,
            # A form stays usable after its file was read; the version that was read stays too.
            versioned=True,
            # The signature is the guard. Naming the app here would make the stacks a cycle.
            cors=[
                s3.CorsRule(
                    allowed_methods=[s3.HttpMethods.POST, s3.HttpMethods.GET],
                    allowed_origins=["*"],
                    allowed_headers=["*"],
                )
            ],
            removal_policy=RemovalPolicy.RETAIN if stage.production else RemovalPolicy.DESTROY,
            auto_delete_objects=not stage.production,
        )
        self.uploads_name = self.export_value(self.uploads.bucket_name, name=stage.named("uploads"))

    def _database(self, stage: Stage, network: NetworkStack) -> rds.DatabaseCluster:
        production = stage.production

        def instance(name: str) -> rds.IClusterInstance:
            return rds.ClusterInstance.serverless_v2(
                name,
                instance_identifier=stage.named(name),
                ca_certificate=rds.CaCertificate.RDS_CA_RSA2048_G1,
                scale_with_writer=True,
                publicly_accessible=False,
            )

        return rds.DatabaseCluster(
            self,
            "Database",
            # Fixed names, so that a restored cluster can take this one's place and address.
            cluster_identifier=stage.prefix,
            engine=rds.DatabaseClusterEngine.aurora_postgres(
                version=rds.AuroraPostgresEngineVersion.VER_17_9
            ),
            default_database_name="skillnet",
            credentials=rds.Credentials.from_generated_secret("skillnet_owner"),
            parameters=_PARAMETERS | ({} if production else _LETTING_IT_PAUSE),
            writer=instance("one"),
            readers=[instance("two")] if production else [],
            serverless_v2_min_capacity=1 if production else 0,
            serverless_v2_max_capacity=16 if production else 4,
            serverless_v2_auto_pause_duration=None if production else Duration.minutes(10),
            vpc=network.vpc,
            vpc_subnets=ec2.SubnetSelection(subnet_type=ec2.SubnetType.PRIVATE_ISOLATED),
            security_groups=[network.database],
            storage_encrypted=True,
            backup=rds.BackupProps(retention=Duration.days(35 if production else 1)),
            deletion_protection=production,
            removal_policy=RemovalPolicy.SNAPSHOT if production else RemovalPolicy.DESTROY,
        )
