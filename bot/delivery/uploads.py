"""Sends each upload in one write. aiohttp would make about nine, each a system call."""

from typing import Any

import aiohttp
from aiohttp.connector import Connection

LARGEST = 2**20
"""aiohttp warns of a larger body in one piece."""


class Connector(aiohttp.TCPConnector):
    """discord.py takes a connector but no middleware, and nothing else of ours sees the body."""

    def __init__(self) -> None:
        super().__init__(limit=0)

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if isinstance(req.body, aiohttp.MultipartWriter) and (req.body.size or 0) <= LARGEST:
            await req.update_body(await req.body.as_bytes())
        return await super().connect(req, *args, **kwargs)
