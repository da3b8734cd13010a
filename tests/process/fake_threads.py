"""The fake Discord's routes for channels and threads."""

from aiohttp import web

from tests.process.fake_channels import Thread
from tests.process.fake_http import refuse, respond


class ThreadRoutes:
    def __init__(self, fake):
        self._fake, self._gateway = fake, fake.gateway

    @property
    def routes(self):
        return [
            web.get("/api/channels/{channel}", self._get),
            web.patch("/api/channels/{channel}", self._edit),
            web.post("/api/channels/{channel}/threads", self._create),
            web.put("/api/channels/{channel}/thread-members/{user}", self._add_member),
            web.get("/api/guilds/{server}/threads/active", self._active),
        ]

    async def change(self, thread, **changes):
        vars(thread).update(changes)
        await self._gateway.dispatch(thread.server, "THREAD_UPDATE", thread.as_json())

    async def _get(self, request):
        return respond(self._fake.channel_json(self._place(request)))

    async def _create(self, request):
        payload, place = await request.json(), self._place(request)
        if place.channel in self._fake.threads:
            return refuse(50024, 400)
        if not 1 <= len(payload["name"]) <= 100:
            return refuse(50035, 400)
        thread = Thread(
            self._fake.new_id(), place.server, place.channel, payload["name"], payload["type"]
        )
        self._fake.threads[thread.id] = thread
        created = thread.as_json() | {"newly_created": True}
        await self._gateway.dispatch(place.server, "THREAD_CREATE", created)
        if self._fake.threads_hang:
            await self._fake.hang()
        return respond(thread.as_json(), 201)

    async def _add_member(self, request):
        if not (thread := self._thread(request)):
            return refuse(10003, 404)
        if thread.archived:
            return refuse(50083, 400)
        thread.members.add(int(request.match_info["user"]))
        return web.Response(status=204)

    async def _edit(self, request):
        if not (thread := self._thread(request)):
            return refuse(10003, 404)
        payload = await request.json()
        if thread.archived and payload.get("archived") is not False:
            return refuse(50083, 400)
        await self.change(
            thread, **{k: payload[k] for k in {"name", "archived", "locked"} & {*payload}}
        )
        return respond(thread.as_json())

    async def _active(self, request):
        threads = self._gateway.active_threads(int(request.match_info["server"]))
        return respond({"threads": threads, "members": []})

    def _place(self, request):
        return self._fake.place_of(int(request.match_info["channel"]))

    def _thread(self, request):
        return self._fake.threads.get(int(request.match_info["channel"]))
