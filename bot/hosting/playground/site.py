"""Serves the playground's page on loopback."""

import mimetypes
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import simcord
from aiohttp import web

from bot.app import Oddhat
from bot.hosting.playground import views
from bot.hosting.playground.club import Club
from bot.runtime.errors import HostError

PAGE = Path(__file__).with_name("page")
MOST_BYTES = 4 * 2**20


@asynccontextmanager
async def serving(club: Club, port: int = 0) -> AsyncIterator[str]:
    """Yields the page's address. It has a secret in it, so that no other site can act there."""
    root, site = f"/{secrets.token_urlsafe(12)}/", _Site(club)
    app = web.Application(client_max_size=MOST_BYTES)
    app.add_routes(
        [
            web.get(root, site.page),
            web.get(f"{root}state", site.state),
            web.get(f"{root}commands", site.commands),
            web.get(f"{root}file", site.file),
            web.post(f"{root}act", site.act),
            web.post(f"{root}suggest", site.suggest),
            web.static(f"{root}page", PAGE),
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError as error:
            raise HostError(f"The playground can't start: {error}. Try another --port.") from None
        yield f"http://127.0.0.1:{runner.addresses[0][1]}{root}"
    finally:
        await runner.cleanup()


@dataclass(frozen=True)
class _Site:
    club: Club

    async def page(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(PAGE / "index.html")

    async def state(self, request: web.Request) -> web.Response:
        club, asked = self.club, request.query
        now = {
            "version": club.version,
            "now": club.env.now().timestamp(),
            "skipping": club.is_skipping,
        }
        if asked.get("version") == club.version:
            return web.json_response(now)
        player = club.players.get(int(asked["player"] or 0)) or next(iter(club.players.values()))
        return web.json_response(now | views.state(club, player, int(asked["place"] or 0)))

    async def commands(self, request: web.Request) -> web.Response:
        bot = self.club.env.bot
        assert isinstance(bot, Oddhat)
        return web.json_response(views.commands(bot.tree, request.query["locale"]))

    async def file(self, request: web.Request) -> web.Response:
        url = request.query["url"]
        content = await self.club.env.bot.http.get_from_cdn(url)
        kind = mimetypes.guess_type(url)[0] or "application/octet-stream"
        return web.Response(
            body=content, content_type=kind, headers={"Cache-Control": "max-age=86400"}
        )

    async def act(self, request: web.Request) -> web.Response:
        try:
            await self.club.act(await request.json())
        except (simcord.SetupError, simcord.BackendError) as error:
            return web.json_response({"error": str(error)})
        except LookupError:
            return web.json_response({"error": "That is no longer there."})
        return web.json_response({})

    async def suggest(self, request: web.Request) -> web.Response:
        return web.json_response(await self.club.suggest(await request.json()))
