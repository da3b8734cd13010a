"""An upload that is sent in one write arrives as aiohttp would have sent it."""

import io
import random

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.delivery import uploads


@pytest.mark.parametrize(("size", "is_joined"), [(20_000, True), (uploads.LARGEST, False)])
async def test_every_part_arrives_whole(size, is_joined):
    picture, received, writes = random.Random(1).randbytes(size), {}, []

    async def receive(request):
        form = await request.post()
        with form["files[0]"].file as file:
            received.update(text=form["payload_json"], picture=file.read())
        return web.Response()

    async def note_write(*_):
        writes.append(1)

    app, trace, form = (
        web.Application(client_max_size=2**22),
        aiohttp.TraceConfig(),
        aiohttp.FormData(quote_fields=False),
    )
    app.router.add_post("/", receive)
    trace.on_request_chunk_sent.append(note_write)
    form.add_field("payload_json", "Grüße 🎩")
    form.add_field("files[0]", io.BytesIO(picture), filename="picture.png")
    async with (
        TestServer(app) as server,
        aiohttp.ClientSession(connector=uploads.Connector(), trace_configs=[trace]) as session,
    ):
        await session.post(server.make_url("/"), data=form)
    assert received == {"text": "Grüße 🎩", "picture": picture}
    assert (len(writes) == 1) is is_joined
