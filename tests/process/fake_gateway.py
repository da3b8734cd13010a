"""Discord's gateway: sessions for any number of shards, which can be dropped and resumed."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web

from bot.delivery.permissions import INVITED_WITH
from tests.process.fake_channels import APPLICATION, CHANNEL, SERVER, text_channel

ROLE = 4000
REPLAYED = 500
"""How many events a session keeps for a resume."""


def user(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user(APPLICATION, "Oddhat") | {"bot": True}


def guild(server_id, permissions, threads=()):
    """It gives @everyone nothing, so the bot has only what its own role has."""
    channels = [text_channel(SERVER, CHANNEL)] if server_id == SERVER else []
    everyone = {"id": str(server_id), "name": "@everyone", "permissions": "0"}
    own = {
        "id": str(ROLE), "name": "Oddhat", "permissions": str(permissions.value), "position": 1,
        "managed": True, "tags": {"bot_id": str(APPLICATION)},
    }  # fmt: skip
    return {
        "id": str(server_id), "name": "Club", "owner_id": "1", "member_count": 1,
        "roles": [everyone, own], "members": [{"user": BOT, "roles": [str(ROLE)], "flags": 0}],
        "channels": channels, "threads": [*threads], "unavailable": False,
    }  # fmt: skip


@dataclass
class Session:
    id: str
    shard: list
    socket: web.WebSocketResponse | None
    sequence: int = 0
    sent: list = field(default_factory=list)

    def serves(self, server_id):
        return (server_id >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, event, data):
        self.sequence += 1
        frame = {"op": 0, "t": event, "s": self.sequence, "d": data}
        self.sent.append(frame)
        del self.sent[:-REPLAYED]
        await self.send(frame)

    async def send(self, frame):
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_json(frame)


class Gateway:
    def __init__(self, servers):
        self.servers, self.url = servers, None
        self.permissions = INVITED_WITH
        self.is_down, self.identified, self.resumes = False, None, 0
        self.sessions, self.unavailable = {}, set()
        self.says_hello, self.connections = True, 0
        self.readied = 0
        """How many processes have said that start-up is over, as launch_steady.py has them do."""
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.threads, self._ids = {}, count(1)

    def active_threads(self, server_id):
        here = (thread for thread in self.threads.values() if thread.server == server_id)
        return [thread.as_json() for thread in here if not thread.archived]

    async def dispatch(self, server_id, event, data):
        for session in [*self.sessions.values()]:
            if session.serves(server_id):
                await session.dispatch(event, data)

    async def add_server(self, server_id):
        """Only a server that has just added the bot comes without `unavailable`."""
        self.servers, joined = [*self.servers, server_id], guild(server_id, self.permissions)
        del joined["unavailable"]
        await self.dispatch(server_id, "GUILD_CREATE", joined)

    async def ask_to_reconnect(self):
        for session in [*self.sessions.values()]:
            await session.send({"op": 7, "d": None})
            session.socket = None

    async def connect(self, request):
        if self.is_down:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.connections += 1
        with suppress(ConnectionError):
            if self.says_hello:
                await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
            async for frame in socket:
                sent = frame.json()
                if sent["op"] == 1:
                    await socket.send_json({"op": 11})
                elif sent["op"] == 2:
                    await self._identify(socket, sent["d"])
                elif sent["op"] == 3:
                    self.readied += 1
                elif sent["op"] == 6:
                    await self._resume(socket, sent["d"])
                elif sent["op"] == 8:
                    await self._list_no_members(sent["d"])
        return socket

    async def _list_no_members(self, asked):
        chunk = {"members": [], "chunk_index": 0, "chunk_count": 1}
        chunk |= {"guild_id": str(asked["guild_id"]), "nonce": asked["nonce"]}
        await self.dispatch(int(asked["guild_id"]), "GUILD_MEMBERS_CHUNK", chunk)

    async def _identify(self, socket, details):
        session = Session(str(next(self._ids)), details["shard"], socket)
        self.logins["remaining"] -= 1
        servers = [*filter(session.serves, self.servers)]
        ready = {
            "user": BOT, "session_id": session.id, "shard": session.shard,
            "guilds": [{"id": str(server), "unavailable": True} for server in servers],
            "resume_gateway_url": self.url, "application": {"id": str(APPLICATION), "flags": 0},
        }  # fmt: skip
        await session.dispatch("READY", ready)
        for server in servers:
            if server not in self.unavailable:
                described = guild(server, self.permissions, self.active_threads(server))
                await session.dispatch("GUILD_CREATE", described)
        self.sessions[session.shard[0]], self.identified = session, details

    async def _resume(self, socket, details):
        [session] = (s for s in self.sessions.values() if s.id == details["session_id"])
        session.socket, self.resumes = socket, self.resumes + 1
        for frame in [frame for frame in session.sent if frame["s"] > details["seq"]]:
            await session.send(frame)
        await session.dispatch("RESUMED", {})
