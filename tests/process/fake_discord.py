"""Just enough of Discord's REST API and gateway, on loopback, to run a real bot process."""

import asyncio
import json
from dataclasses import dataclass, field
from itertools import count

import discord
from aiohttp import web

from tests.messages import BUTTON, Readable

APPLICATION, SERVER, CHANNEL = 1000, 2000, 3000
TOKEN = "MTAwMA.fake.token"


def user(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user(APPLICATION, "Oddhat") | {"bot": True}


def respond(body, status=200):
    # discord.py reads JSON only under this exact content type.
    return web.Response(body=json.dumps(body), status=status, content_type="application/json")


def without_defaults(command):
    """As Discord returns a command or an option."""
    kept = {
        key: value
        for key, value in command.items()
        if value is not False and value not in (None, [])
    }
    if "options" in kept:
        kept["options"] = [without_defaults(option) for option in kept["options"]]
    return kept


async def payload_of(request):
    if request.content_type == "application/json":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


@dataclass
class Message(Readable):
    id: int
    content: str = ""
    components: list = field(default_factory=list)
    flags: int = 0

    def change(self, payload):
        self.content = payload.get("content") or ""
        self.components = payload.get("components", self.components)
        self.flags |= payload.get("flags") or 0
        return self

    def as_json(self):
        return {
            "id": str(self.id), "channel_id": str(CHANNEL), "author": BOT, "type": 0,
            "content": self.content, "flags": self.flags, "components": [], "attachments": [],
            "embeds": [], "mentions": [], "mention_roles": [], "mention_everyone": False,
            "pinned": False, "tts": False, "edited_timestamp": None,
        }  # fmt: skip


class FakeDiscord:
    def __init__(self):
        self.messages, self.commands, self.syncs, self.identified = {}, [], 0, None
        self.edits_hang = self.replies_hang = self.gateway_down = False
        self.hanging = 0
        self._ids = count(10**17)
        self._sequence = count(1)
        self._nonces, self._originals, self._acknowledged = {}, {}, set()
        self._socket = None

    async def __aenter__(self):
        app = web.Application(middlewares=[self._check_token])
        original = "/api/webhooks/{app}/{token}/messages/@original"
        app.add_routes([
            web.get("/gateway", self._gateway),
            web.get("/api/gateway/bot", self._gateway_details),
            web.get("/api/users/@me", self._me),
            web.get("/api/oauth2/applications/@me", self._application),
            web.route("*", "/api/applications/{app}/commands", self._commands),
            web.post("/api/interactions/{id}/{token}/callback", self._callback),
            web.patch(original, self._edit_original),
            web.post("/api/webhooks/{app}/{token}", self._send),
            web.post("/api/channels/{channel}/messages", self._send),
            web.patch("/api/channels/{channel}/messages/{id}", self._edit),
            web.delete("/api/channels/{channel}/messages/{id}", self._delete),
        ])  # fmt: skip
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def slash(self, player, command, **numbers):
        group, name = command.split()
        options = [{"name": key, "type": 4, "value": value} for key, value in numbers.items()]
        subcommand = {"name": name, "type": 1, "options": options}
        data = {"id": "1", "type": 1, "name": group, "options": [subcommand]}
        return self._originals[await self._interact(player, 2, data)]

    async def press(self, player, message, label):
        await until(lambda: label in message.buttons)
        data = {"component_type": BUTTON, "custom_id": message.buttons[label]}
        return await self._interact(player, 3, data, message)

    async def look(self, player, board):
        """Returns the private panel."""
        token = await self.press(player, board, "Look")
        await until(lambda: self._originals[token] is not board)
        return self._originals[token]

    async def _interact(self, player, kind, data, message=None):
        """Waits for the bot to acknowledge it, and returns its token."""
        token = str(next(self._ids))
        member = {"user": player, "roles": [], "flags": 0, "joined_at": None, "permissions": "0"}
        interaction = {
            "id": token, "token": token, "type": kind, "version": 1, "data": data,
            "application_id": str(APPLICATION), "guild_id": str(SERVER), "member": member,
            "channel": {"id": str(CHANNEL), "type": 0, "name": "games", "position": 0},
            "app_permissions": str(discord.Permissions.all().value),
            "attachment_size_limit": 10 * 2**20, "authorizing_integration_owners": {},
        }  # fmt: skip
        if message:
            interaction["message"], self._originals[token] = message.as_json(), message
        await self._dispatch("INTERACTION_CREATE", interaction)
        await until(lambda: token in self._acknowledged)
        return token

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    @web.middleware
    async def _check_token(self, request, handler):
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return respond({"message": "401: Unauthorized", "code": 0}, 401)
        return await handler(request)

    async def _gateway(self, request):
        if self.gateway_down:
            return web.Response(status=503)
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] == 2:
                ready = {
                    "user": BOT, "guilds": [], "session_id": "session", "shard": sent["d"]["shard"],
                    "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
                    "application": {"id": str(APPLICATION), "flags": 0},
                }  # fmt: skip
                await self._dispatch("READY", ready)
                self.identified = sent["d"]
        return socket

    async def _gateway_details(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = f"ws://127.0.0.1:{self.port}/gateway"
        return respond({"url": url, "shards": 1, "session_start_limit": limit})

    async def _me(self, _):
        return respond(BOT)

    async def _application(self, _):
        return respond({
            "id": str(APPLICATION), "name": "Oddhat", "description": "", "icon": None,
            "bot_public": True, "bot_require_code_grant": False, "owner": BOT, "verify_key": "",
        })  # fmt: skip

    async def _commands(self, request):
        if request.method == "PUT":
            self.syncs += 1
            added = {"id": "1", "application_id": str(APPLICATION), "version": "1"}
            self.commands = [without_defaults(command) | added for command in await request.json()]
        return respond(self.commands)

    async def _callback(self, request):
        token, payload = request.match_info["token"], await payload_of(request)
        if self.replies_hang:
            self._acknowledged.add(token)
            await self._hang()
        if payload["type"] in (4, 5):
            self._originals[token] = self._new_message()
        message = self._originals[token]
        if payload["type"] != 6:
            message.change(payload.get("data") or {})
        self._acknowledged.add(token)
        return respond({"interaction": {"id": token, "type": 2, "response_message_id": message.id}})

    async def _edit_original(self, request):
        token = request.match_info["token"]
        self._originals[token].change(await payload_of(request))
        return respond(self._originals[token].as_json())

    async def _send(self, request):
        payload = await payload_of(request)
        nonce = payload.get("nonce") or object()
        if nonce not in self._nonces:
            self._nonces[nonce] = self._new_message().change(payload)
        if token := request.match_info.get("token"):
            self._originals[token] = self._nonces[nonce]
        return respond(self._nonces[nonce].as_json())

    async def _edit(self, request):
        if self.edits_hang:
            await self._hang()
        message = self.messages[int(request.match_info["id"])]
        return respond(message.change(await payload_of(request)).as_json())

    async def _delete(self, request):
        if self.messages.pop(int(request.match_info["id"]), None):
            return web.Response(status=204)
        return respond({"message": "Unknown Message", "code": 10008}, 404)

    async def _hang(self):
        self.hanging += 1
        await asyncio.Event().wait()

    def _new_message(self):
        message = Message(next(self._ids))
        self.messages[message.id] = message
        return message


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 (what it waits for is in another process)
            await asyncio.sleep(0.01)
