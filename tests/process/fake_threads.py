"""The fake Discord's routes for channels and threads."""

from aiohttp import web

from tests.process.fake_channels import PRIVATE_THREAD, Thread
from tests.process.fake_http import refuse, respond


class ThreadRoutes:
    def __init__(self, fake):
        self._fake, self._gateway = fake, fake.gateway

    @property
    def routes(self):
        return [
            web.get("/api/channels/{channel}", self._get),
            web.patch("/api/channels/{channel}", self._edit),
            web.delete("/api/channels/{channel}", self._delete),
            web.post("/api/channels/{channel}/threads", self._create),
            web.route("*", "/api/channels/{channel}/thread-members/{user}", self._member),
            web.get("/api/guilds/{server}/threads/active", self._active),
        ]

    async def add(self, place, name, **details):
        thread = Thread(self._fake.new_id(), place.server, place.channel, name, **details)
        self._fake.threads[thread.id] = thread
        created = thread.as_json() | {"newly_created": True}
        await self._gateway.dispatch(place.server, "THREAD_CREATE", created)
        return thread

    async def change(self, thread, **changes):
        vars(thread).update(changes)
        await self._gateway.dispatch(thread.server, "THREAD_UPDATE", thread.as_json())

    async def refusal_to_write(self, channel_id, *, is_new):
        """A new message reopens an archived thread, and an edit does not."""
        thread = self._fake.threads.get(channel_id)
        if thread and self._is_locked_out(thread):
            return refuse(160005, 403)
        if thread and thread.archived:
            return await self.change(thread, archived=False) if is_new else refuse(50083, 400)
        return None

    def _is_locked_out(self, thread):
        return thread.locked and not self._gateway.permissions.manage_threads

    async def _get(self, request):
        return respond(self._fake.channel_json(self._place(request)))

    async def _create(self, request):
        payload, place = await request.json(), self._place(request)
        if place.channel in self._fake.threads:
            return refuse(50024, 400)
        may, is_private = self._gateway.permissions, payload["type"] == PRIVATE_THREAD
        if not (may.create_private_threads if is_private else may.create_public_threads):
            return refuse(50013, 403)
        if not 1 <= len(payload["name"]) <= 100:
            return refuse(50035, 400)
        invitable = payload.get("invitable", True)
        thread = await self.add(place, payload["name"], type=payload["type"], invitable=invitable)
        if self._fake.threads_hang:
            await self._fake.hang()
        return respond(thread.as_json(), 201)

    async def _member(self, request):
        if not (thread := self._thread(request)):
            return refuse(10003, 404)
        if (refusal := await self.refusal_to_write(thread.id, is_new=False)) is not None:
            return refusal
        may, user_id = self._gateway.permissions, int(request.match_info["user"])
        may_add = may.send_messages_in_threads and (thread.invitable or may.manage_threads)
        if request.method == "DELETE":
            thread.members.discard(user_id)
        elif may_add and user_id not in self._fake.outsiders:
            thread.members.add(user_id)
        else:
            return refuse(50001, 403)
        return web.Response(status=204)

    async def _edit(self, request):
        if not (thread := self._thread(request)):
            return refuse(10003, 404)
        payload = await request.json()
        if self._is_locked_out(thread):
            return refuse(160005, 403)
        if "locked" in payload and not self._gateway.permissions.manage_threads:
            return refuse(50013, 403)
        if thread.archived and payload.get("archived") is not False:
            return refuse(50083, 400)
        known = {"name", "archived", "locked", "invitable"}
        await self.change(thread, **{key: payload[key] for key in known & {*payload}})
        return respond(thread.as_json())

    async def _delete(self, request):
        if not self._gateway.permissions.manage_threads:
            return refuse(50013, 403)
        return respond(self._fake.threads.pop(self._thread(request).id).as_json())

    async def _active(self, request):
        threads = self._gateway.active_threads(int(request.match_info["server"]))
        return respond({"threads": threads, "members": []})

    def _place(self, request):
        return self._fake.place_of(int(request.match_info["channel"]))

    def _thread(self, request):
        return self._fake.threads.get(int(request.match_info["channel"]))
