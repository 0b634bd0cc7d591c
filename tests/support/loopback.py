"""HTTP to servers on this machine."""

import ssl

import httpx

# httpx otherwise reads every certificate authority again for each client. This trusts none.
_NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def client(base_url=""):
    return httpx.Client(base_url=base_url, timeout=60, trust_env=False, verify=_NO_AUTHORITIES)


def request(method, url, **options):
    with client() as http:
        return http.request(method, url, **options)
