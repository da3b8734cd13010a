"""Just enough of Discord's REST API, on loopback, to run a real bot process.

The bot has only the permissions that its invitation asks for, and meets Discord's rate limits.
"""

import asyncio
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count

import discord
from aiohttp import web

from tests.messages import BUTTON, GALLERY, MENU, Readable
from tests.process.fake_channels import CHANNEL, SERVER, text_channel
from tests.process.fake_extras import ExtraRoutes
from tests.process.fake_gateway import APPLICATION, BOT, Gateway
from tests.process.fake_http import banned, is_upload, payload_of, refuse, respond, too_many
from tests.process.fake_limits import RateLimits
from tests.process.fake_threads import ThreadRoutes

TOKEN = "MTAwMA.fake.token"
EPHEMERAL = 64
DEFERRED_SECONDS = 1.5
TOKEN_SECONDS, MOST_FOLLOW_UPS = 15 * 60, 5
OPTION_TYPES = {str: 3, int: 4, dict: 6}
OF_A_USER_INSTALL = discord.Permissions(embed_links=True, attach_files=True)
OPENS_A_PANEL = re.compile(r"table:\d+:peek:|race:\d+:(start|solve)")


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


@dataclass(frozen=True)
class Place:
    server: int = SERVER
    """0 for a group DM."""
    channel: int = CHANNEL
    by_user: bool = False
    """The app is there only through a user's install."""
    is_muted: bool = False
    """Its members lack Use External Apps, so Discord makes every reply private."""
    locale: str = "en-US"
    """A server's."""


HERE = Place()


@dataclass(eq=False)
class Message(Readable):
    id: int
    place: Place
    content: str = ""
    components: list = field(default_factory=list)
    flags: int = 0
    files: dict = field(default_factory=dict)
    """Each attachment's id, by its name."""
    # Read once for each change, or reading would take more of the machine than the bot does.
    text = cached_property(Readable.text.fget)
    buttons = cached_property(Readable.buttons.fget)

    def as_json(self):
        """Of its components it has only the pictures, which are all that the bot reads back."""
        media = (
            {"url": f"https://cdn.invalid/{id_}/{name}?ex=1", "attachment_id": str(id_)}
            for name, id_ in self.files.items()
            if name.startswith("picture-")
        )
        pictures = [{"type": GALLERY, "items": [{"media": each}]} for each in media]
        return {
            "id": str(self.id), "channel_id": str(self.place.channel), "author": BOT, "type": 0,
            "content": self.content, "flags": self.flags, "components": pictures,
            "attachments": [], "embeds": [], "mentions": [], "mention_roles": [],
            "mention_everyone": False, "pinned": False, "tts": False, "edited_timestamp": None,
        }  # fmt: skip


@dataclass
class Interaction:
    payload: dict
    place: Place
    original: Message | None
    user_id: int
    sent_at: float = field(default_factory=time.perf_counter)
    seconds: float | None = None
    """Until its first response."""
    answer: Message | None = None
    """The latest message that it made or changed."""
    follow_ups: dict = field(default_factory=dict)
    form: dict | None = None
    """The form that it opened."""
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    """Set with an answer, or once it is plain that none is coming."""
    on_answer: Callable = lambda message: None

    def answer_with(self, message):
        self.on_answer(message)
        self.answer = message
        self.answered.set()

    def acknowledge(self):
        self.seconds = time.perf_counter() - self.sent_at
        self.acknowledged.set()


class FakeDiscord:
    def __init__(self, servers=(SERVER,)):
        self.gateway, self.lives = Gateway(servers), count()
        self.commands, self.syncs, self.requests = [], 0, defaultdict(Counter)
        self.portal, self.refusal_of_commands = {}, None
        self.channels, self.changed = defaultdict(dict), defaultdict(asyncio.Event)
        self.edits_hang = self.replies_hang = False
        self.threads, self.thread_routes = self.gateway.threads, ThreadRoutes(self)
        self.rate_limits, self.extras = RateLimits(), ExtraRoutes(self)
        self.pictures_uploaded = self.pictures_kept = self.pictures_uploaded_again = 0
        self.outsiders = set()
        """The ids of those who cannot see any channel, and so cannot be added to a thread."""
        self.silenced = set()
        """The ids of those whose replies are made private with no warning, as by slowmode."""
        self.threads_hang = False
        """A new thread is made, but the request for it is never answered."""
        self.hangs = lambda request: False
        """Picks the requests that have no effect and are never answered."""
        self.hanging = 0
        self.delay = lambda request: 0
        """The seconds for which a request is held up."""
        self.on_request = lambda request: None
        self.fault = lambda: None
        """Gives 429, "before", "after" or "hang after" for a request that is to fail."""
        self.outage = None
        """While it is "before", "hang" or "ban", every request fails in that way."""
        self.refusals, self.refused = {}, 0
        """A status and a body, by a request's method and the first word of its path."""
        self.upload_seconds, self.date = 0, None
        self.locales = {}
        """By user's id."""
        self.shut_out = 0
        """Requests with the bot's token, for a place that does not have the bot."""
        self.interactions, self._nonces, self._places, self._last_id = {}, {}, {}, 0

    @property
    def messages(self):
        return self.channels[CHANNEL]

    def place_of(self, channel_id):
        if thread := self.threads.get(channel_id):
            return Place(thread.server, channel_id)
        return self._places.get(channel_id, Place(channel=channel_id))

    def channel_json(self, place):
        if not place.server:
            return {"id": str(place.channel), "type": 3, "owner_id": "1", "recipients": []}
        thread = self.threads.get(place.channel)
        return thread.as_json() if thread else text_channel(place.server, place.channel)

    async def __aenter__(self):
        app = web.Application(middlewares=[self._trouble, self._guard], client_max_size=2**25)
        app.on_response_prepare.append(self._stamp)
        original = "/api/webhooks/{app}/{token}/messages/@original"
        app.add_routes([
            web.get("/gateway", self.gateway.connect),
            web.get("/api/gateway/bot", self._gateway_details),
            web.get("/api/users/@me", self._me),
            web.get("/api/oauth2/applications/@me", self._application),
            web.route("*", "/api/applications/{app}/commands", self._commands),
            web.post("/api/interactions/{id}/{token}/callback", self._callback),
            web.patch(original, self._edit_original),
            web.delete(original, self._delete_original),
            web.post("/api/webhooks/{app}/{token}", self._follow_up),
            web.route("*", "/api/webhooks/{app}/{token}/messages/{id:[0-9]+}", self._own_message),
            web.post("/api/channels/{channel}/messages", self._send),
            web.get("/api/channels/{channel}/messages", self._history),
            web.patch("/api/channels/{channel}/messages/{id}", self._edit),
            web.delete("/api/channels/{channel}/messages/{id}", self._delete),
            *self.thread_routes.routes,
            *self.extras.routes,
        ])  # fmt: skip
        self._runner = web.AppRunner(
            app, shutdown_timeout=0.1, handler_cancellation=True, access_log=None
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def command(self, player, command, place=HERE, **values):
        """A value is text, a number or a player."""
        name, *subcommand = command.split()
        ids = {key: value["id"] for key, value in values.items() if isinstance(value, dict)}
        users = {ids[key]: values[key] for key in ids}
        options = [
            {"name": key, "type": OPTION_TYPES[type(value)], "value": ids.get(key, value)}
            for key, value in values.items()
        ]
        if subcommand:
            options = [{"name": subcommand[0], "type": 1, "options": options}]
        data = {
            "id": "1",
            "type": 1,
            "name": name,
            "options": options,
            "resolved": {"users": users},
        }
        return self._interaction(player, 2, data, place)

    def click(self, player, message, custom_id, value=None):
        data = {"component_type": MENU if value else BUTTON, "custom_id": custom_id}
        data |= {"values": [value]} if value else {}
        return self._interaction(player, 3, data, message.place, message)

    def submission(self, player, opened, *texts):
        """Of the form that the interaction `opened` was answered with."""
        boxes = [each["component"] for each in opened.form["components"] if "component" in each]
        labels = [
            {"type": 18, "component": {"type": 4, "custom_id": box["custom_id"], "value": text}}
            for box, text in zip(boxes, texts, strict=True)
        ]
        data = {"custom_id": opened.form["custom_id"], "components": labels}
        return self._interaction(player, 5, data, opened.place, opened.original)

    def expire_tokens(self):
        for interaction in self.interactions.values():
            interaction.sent_at -= TOKEN_SECONDS

    async def deliver(self, interaction):
        await self.gateway.dispatch(
            interaction.place.server, "INTERACTION_CREATE", interaction.payload
        )

    async def slash(self, player, command, place=HERE, **values):
        """Returns the answer."""
        interaction = await self._acknowledged(self.command(player, command, place, **values))
        await until(lambda: interaction.answer)
        return interaction.answer

    async def press(self, player, message, label):
        with suppress(TimeoutError):
            await until(lambda: label in message.buttons)
        assert label in message.buttons, message.text
        return await self._acknowledged(self.click(player, message, message.buttons[label]))

    async def ask(self, player, message, label):
        """Press a button. Returns the answer, or the message itself if it needed none."""
        interaction = await self.press(player, message, label)
        await asyncio.wait_for(interaction.answered.wait(), 30)
        return interaction.answer or message

    async def type(self, player, message, label, text):
        """Open a form with a button, fill it in and send it. Returns as `ask` does."""
        opened = await self.press(player, message, label)
        interaction = await self._acknowledged(self.submission(player, opened, text))
        await asyncio.wait_for(interaction.answered.wait(), 30)
        return interaction.answer or message

    async def _acknowledged(self, interaction):
        await self.deliver(interaction)
        await asyncio.wait_for(interaction.acknowledged.wait(), 30)
        return interaction

    def _interaction(self, player, kind, data, place, message=None):
        token = str(self.new_id())
        # A button's owner is whoever used the command, and not the friend who presses it.
        installer = player["id"] if message is None else "999"
        owners = {"1": installer} if place.by_user else {"0": str(place.server)}
        rights = discord.Permissions(manage_events=True, use_external_apps=not place.is_muted)
        granted = OF_A_USER_INSTALL if place.by_user else self.gateway.permissions
        payload = {
            "id": token, "token": token, "type": kind, "version": 1, "data": data,
            "application_id": str(APPLICATION), "channel": self.channel_json(place),
            "app_permissions": str(granted.value),
            "attachment_size_limit": 10 * 2**20, "locale": self.locales.get(player["id"], "en-US"),
            "context": 0 if place.server else 2, "authorizing_integration_owners": owners,
        }  # fmt: skip
        if place.server:
            member = {"user": player, "roles": [], "flags": 0, "joined_at": None}
            payload["member"] = member | {"permissions": str(rights.value)}
            payload |= {"guild_id": str(place.server), "guild_locale": place.locale}
        else:
            payload["user"] = player
        payload |= {"message": message.as_json()} if message else {}
        self._places[place.channel] = place
        self.interactions[token] = Interaction(payload, place, message, int(player["id"]))
        return self.interactions[token]

    @web.middleware
    async def _trouble(self, request, handler):
        if request.path.startswith("/api") and self.outage in ("before", "hang"):
            return await self.hang() if self.outage == "hang" else refuse(0, 503)
        if request.path.startswith("/api") and self.outage == "ban":
            return banned()
        if refusal := self.refusals.get((request.method, *request.path.split("/")[2:3])):
            self.refused += 1
            return respond(refusal[1], refusal[0], Via="1.1 fake")
        if is_upload(request) and self.upload_seconds:
            await asyncio.sleep(self.upload_seconds)
            if request.path.endswith("/callback") and self.upload_seconds > 3:
                return refuse(10062, 404)
        return await handler(request)

    async def _stamp(self, _, response):
        """Not in a middleware, which would miss the gateway's handshake."""
        if self.date:
            response.headers["Date"] = self.date()

    @web.middleware
    async def _guard(self, request, handler):
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return refuse(0, 401)
        kind = request.path.split("/")[2:3]
        if kind not in (["channels"], ["guilds"], ["interactions"], ["webhooks"]):
            return await handler(request)
        token, channel = request.match_info.get("token"), int(request.match_info.get("channel", 0))
        place = self.interactions[token].place if token else self.place_of(channel)
        server = int(request.match_info.get("server", place.server))
        self.requests[server][kind[0]] += 1
        self.on_request(request)
        if self.hangs(request):
            await self.hang()
        if seconds := self.delay(request):
            await asyncio.sleep(seconds)
        if not token and server not in self.gateway.servers:
            self.shut_out += 1
            return refuse(50001, 403)
        if token and time.perf_counter() - self.interactions[token].sent_at > TOKEN_SECONDS:
            return refuse(50027, 401)
        if not token and not self.gateway.permissions.view_channel:
            return refuse(50001, 403)
        if is_upload(request) and not (place.by_user or self.gateway.permissions.attach_files):
            return refuse(50013, 403)
        return await self._with_any_fault(request, partial(self.rate_limits.apply, handler=handler))

    async def _with_any_fault(self, request, handler):
        match self.fault():
            case 429:
                return too_many(0.05)
            case "before":
                return refuse(0, 503)
            case "after":
                await handler(request)
                return refuse(0, 502)
            case "hang after":
                await handler(request)
                await self.hang()
        return await handler(request)

    async def _gateway_details(self, _):
        gateway = self.gateway
        return respond({"url": gateway.url, "shards": 1, "session_start_limit": gateway.logins})

    async def _me(self, _):
        return respond(BOT)

    async def _application(self, _):
        return respond({
            "id": str(APPLICATION), "name": "Oddhat", "description": "", "icon": None,
            "bot_public": True, "bot_require_code_grant": False, "owner": BOT, "verify_key": "",
            **self.portal,
        })  # fmt: skip

    async def _commands(self, request):
        if request.method == "PUT" and self.refusal_of_commands:
            return respond(*self.refusal_of_commands)
        if request.method == "PUT":
            by_user = any(1 in each["integration_types"] for each in await request.json())
            if by_user and "1" not in self.portal.get("integration_types_config", ()):
                return refuse(50035, 400)
            self.syncs += 1
            added = {"id": "1", "application_id": str(APPLICATION), "version": "1"}
            self.commands = [without_defaults(command) | added for command in await request.json()]
        is_whole = request.method == "PUT" or request.query.get("with_localizations") == "true"
        return respond(
            [c | ({} if is_whole else {"description_localizations": None}) for c in self.commands]
        )

    async def _callback(self, request):
        token, payload = request.match_info["token"], await payload_of(request)
        interaction, kind = self.interactions[token], payload["type"]
        if interaction.acknowledged.is_set():
            return refuse(40060, 400)
        if self.replies_hang:
            interaction.acknowledge()
            await self.hang()
        if kind in (4, 5):
            interaction.original = self._reply_to(interaction, payload.get("data") or {})
        if kind == 7:
            self._change(interaction.original, payload["data"])
        if kind in (4, 7):
            interaction.answer_with(interaction.original)
        if kind == 9:
            interaction.form = payload["data"]
            interaction.answered.set()
        # A press that is acknowledged at once has nothing to add to a board that is up to date.
        interaction.acknowledge()
        if kind == 6 and interaction.seconds < DEFERRED_SECONDS and not interaction.place.by_user:
            interaction.answered.set()
        made = {"type": 2, "id": token}
        if original := interaction.original:
            made["response_message_id"] = original.id
            made["response_message_ephemeral"] = bool(original.flags & EPHEMERAL)
        resource = {"type": kind, "message": original.as_json()} if kind in (4, 7) else None
        return respond({"interaction": made, "resource": resource})

    async def _edit_original(self, request):
        interaction = self.interactions[request.match_info["token"]]
        if self.edits_hang and interaction.answer:
            await self.hang()
        original = interaction.original
        if not (original.flags & EPHEMERAL or original.id in self.channels[original.place.channel]):
            return refuse(10008, 404)
        if (refusal := await self._refusal_to_edit(original)) is not None:
            return refusal
        self._change(original, await payload_of(request))
        # Such a press may change its board before its panel, which is its answer, has come.
        opens_a_panel = OPENS_A_PANEL.match(interaction.payload["data"].get("custom_id", ""))
        is_early = opens_a_panel and interaction.place.by_user and not interaction.answer
        # Without components, it is a placeholder that is about to make way for a private answer.
        if original.components and not is_early:
            interaction.answer_with(original)
        return respond(original.as_json())

    async def _delete_original(self, request):
        original = self.interactions[request.match_info["token"]].original
        self.channels[original.place.channel].pop(original.id, None)
        return web.Response(status=204)

    async def _follow_up(self, request):
        interaction = self.interactions[request.match_info["token"]]
        if interaction.place.by_user and len(interaction.follow_ups) >= MOST_FOLLOW_UPS:
            return refuse(40094, 400)
        payload, channel = await payload_of(request), interaction.place.channel
        if not payload.get("flags", 0) & EPHEMERAL:
            refusal = await self.thread_routes.refusal_to_write(channel, is_new=True)
            if refusal is not None:
                return refusal
        message = self._reply_to(interaction, payload)
        interaction.follow_ups[message.id] = message
        # A ping is no answer, though it may go on the same token.
        if message.components and not interaction.answer:
            interaction.answer_with(message)
        return respond(message.as_json())

    async def _own_message(self, request):
        """A token can change only the messages that it made."""
        interaction = self.interactions[request.match_info["token"]]
        message = interaction.follow_ups.get(int(request.match_info["id"]))
        if message is None:
            return refuse(10008, 404)
        if request.method == "DELETE":
            self.channels[message.place.channel].pop(message.id, None)
            return web.Response(status=204)
        if (refusal := await self._refusal_to_edit(message)) is not None:
            return refusal
        return respond(self._change(message, await payload_of(request)).as_json())

    async def _send(self, request):
        payload, channel = await payload_of(request), int(request.match_info["channel"])
        may = self.gateway.permissions
        if not (may.send_messages_in_threads if channel in self.threads else may.send_messages):
            return refuse(50013, 403)
        if (refusal := await self.thread_routes.refusal_to_write(channel, is_new=True)) is not None:
            return refusal
        if payload["nonce"] not in self._nonces:
            self._nonces[payload["nonce"]] = self._new_message(self.place_of(channel), payload)
        sent = self._nonces[payload["nonce"]]
        return respond(sent.as_json()) if sent.id in self.channels[channel] else refuse(10008, 404)

    async def _history(self, request):
        if not self.gateway.permissions.read_message_history:
            return respond([])
        messages = [*self.channels[int(request.match_info["channel"])].values()]
        newest = messages[::-1][: int(request.query["limit"])]
        return respond([each.as_json() | {"components": each.components} for each in newest])

    async def _edit(self, request):
        if self.edits_hang:
            await self.hang()
        channel, message_id = int(request.match_info["channel"]), int(request.match_info["id"])
        if (message := self.channels[channel].get(message_id)) is None:
            return refuse(10008, 404)
        if (refusal := await self._refusal_to_edit(message)) is not None:
            return refusal
        return respond(self._change(message, await payload_of(request)).as_json())

    async def _refusal_to_edit(self, message):
        if message.flags & EPHEMERAL:
            return None
        return await self.thread_routes.refusal_to_write(message.place.channel, is_new=False)

    async def _delete(self, request):
        channel, message_id = int(request.match_info["channel"]), int(request.match_info["id"])
        deleted = self.channels[channel].pop(message_id, None)
        return web.Response(status=204) if deleted else refuse(10008, 404)

    async def hang(self):
        self.hanging += 1
        await asyncio.Event().wait()

    def _reply_to(self, interaction, payload):
        if interaction.place.is_muted or interaction.user_id in self.silenced:
            payload["flags"] = (payload.get("flags") or 0) | EPHEMERAL
        return self._new_message(interaction.place, payload)

    def _new_message(self, place, payload):
        message = self._change(Message(self.new_id(), place), payload)
        if not message.flags & EPHEMERAL:
            self.channels[place.channel][message.id] = message
        return message

    def _attach(self, message, attachments):
        """A new file has its place in the upload for an id. An old one must still be there."""
        kept = {each["filename"]: int(each["id"]) for each in attachments if int(each["id"]) > 10}
        if not kept.items() <= message.files.items():
            raise web.HTTPBadRequest(text='{"code": 50035}', content_type="application/json")
        new = {each["filename"] for each in attachments} - kept.keys()
        self.pictures_kept += len(kept)
        self.pictures_uploaded += len(new)
        self.pictures_uploaded_again += len(new & message.files.keys())
        message.files = kept | {name: self.new_id() for name in new}

    def _change(self, message, payload):
        if "attachments" in payload:
            self._attach(message, payload["attachments"])
        for reading in ("text", "buttons"):
            vars(message).pop(reading, None)
        message.content = payload.get("content") or ""
        message.components = payload.get("components", message.components)
        message.flags |= payload.get("flags") or 0
        if message.components and not message.flags & EPHEMERAL:
            self.changed[message.place.channel].set()
        return message

    def new_id(self):
        self._last_id = max(self._last_id + 1, discord.utils.time_snowflake(discord.utils.utcnow()))
        return self._last_id


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (what it waits for is in another process)
            await asyncio.sleep(0.01)
