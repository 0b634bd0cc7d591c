"""Amazon RDS's root certificates, against which functions verify the database."""

import re
import ssl

from skillnet.base.errors import Invalid, Unavailable
from skillnet_infra.aws.checkout import NODE_MODULES

# Where in the core layer they are put, and so under /opt on Lambda.
BUNDLE_NAME = "rds-roots.pem"

_SOURCE = NODE_MODULES / "aws-ssl-profiles" / "lib" / "profiles" / "ca" / "defaults.js"


def rds_roots() -> str:
    """From a pinned package, as a file that is downloaded at each build could not be pinned."""
    if not _SOURCE.exists():
        raise Unavailable("not_set_up", "The RDS certificates are missing: run make deployable.")
    return "".join(f"{line}\n" for line in re.findall(r"'([^']+)\\n'", _SOURCE.read_text()))


def require_root_for(region: str) -> None:
    trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.load_verify_locations(cadata=rds_roots())
    wanted = f"Amazon RDS {region} Root CA RSA2048 G1"
    if not any(wanted in str(root["subject"]) for root in trust.get_ca_certs()):
        raise Invalid(
            "region_unknown",
            f"No RDS root certificate is known for {region}: check the region's name, "
            "or update aws-ssl-profiles in infra/package.json.",
        )
