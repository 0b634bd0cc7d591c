"""For a route whose body is a file: its parameter, and its `openapi_extra`."""

from typing import Annotated

from fastapi import Depends, Request

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
TAKES_A_FILE = {"requestBody": {"required": True, "content": _FILE}}


async def _bytes(request: Request) -> bytes:
    """Whatever the content type says."""
    return await request.body()


FileBody = Annotated[bytes, Depends(_bytes)]
