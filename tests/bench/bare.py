"""The baseline: FastAPI and Mangum, reading one row in a transaction.

With BARE_SECRET_ID it is also what any Lambda function would be at its start: it logs through
Powertools, and gets its database password that way.
"""

import os
from functools import cache

import psycopg
from fastapi import FastAPI
from mangum import Mangum

app = FastAPI(openapi_url=None)


@cache
def _connection():
    if secret_id := os.environ.get("BARE_SECRET_ID"):
        from aws_lambda_powertools import Logger
        from aws_lambda_powertools.utilities.parameters import get_secret

        Logger().info("Connecting")
        secret = get_secret(secret_id, transform="json")
        return psycopg.connect(user=secret.pop("username"), **secret)
    return psycopg.connect(os.environ["BARE_DATABASE"])


@app.get("/api/v1/bare")
async def read_one_row() -> dict[str, str]:
    """It blocks in place, as the product's endpoints do, and so pays for no thread."""
    connection = _connection()
    with connection.transaction():
        (name,) = connection.execute("SELECT note FROM bare WHERE id = %s", [1]).fetchone()
    return {"note": name}


handler = Mangum(app, lifespan="off")
