"""An organisation's provider, and whom it vouches for."""

from skillnet.base.errors import Forbidden
from skillnet.base.values import Value

# The one claim that counts only if the provider says that it has verified it.
EMAIL = "email"
SECRET_PURPOSE = "sso client secret"


class Provider(Value):
    issuer: str
    client_id: str
    encrypted_secret: str
    # What holds a person's e-mail address or employee number, for their first sign-in.
    claim: str


class Challenge(Value):
    """What ties the provider's answer to the browser that asked."""

    redirect_uri: str
    state: str
    nonce: str
    code_verifier: str


class Identity(Value):
    issuer: str
    subject: str
    # The claim's value. None if it is missing, or an address that was not verified.
    username: str | None
    # For asking later whether the account is still open. Not every provider gives one.
    refresh_token: str | None

    def username_by(self, claim: str) -> str:
        if self.username:
            return self.username
        if claim == EMAIL:
            message = "The provider gave no verified e-mail address for this account."
            raise Forbidden("sso_unverified", message)
        message = f"The provider gave no “{claim}” for this account."
        raise Forbidden("sso_claim_missing", message, claim=claim)
