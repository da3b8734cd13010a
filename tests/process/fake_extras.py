"""The fake Discord's routes for scheduled events and roles."""

from aiohttp import web

from tests.process.fake_http import refuse, respond


class ExtraRoutes:
    def __init__(self, fake):
        self._fake, self.events, self.roles = fake, {}, {}

    @property
    def routes(self):
        server = "/api/guilds/{server}"
        return [
            web.post(f"{server}/scheduled-events", self._create_event),
            web.delete(f"{server}/scheduled-events/{{id}}", self._deleting(self.events)),
            web.post(f"{server}/roles", self._create_role),
            web.delete(f"{server}/roles/{{id}}", self._deleting(self.roles)),
            web.put(f"{server}/members/{{user}}/roles/{{id}}", self._give_role),
        ]

    async def _create_event(self, request):
        if not self._fake.gateway.permissions.create_events:
            return refuse(50013, 403)
        return await self._create(self.events, request, status=1, entity_id=None, channel_id=None)

    async def _create_role(self, request):
        if not self._fake.gateway.permissions.manage_roles:
            return refuse(50013, 403)
        return await self._create(self.roles, request)

    async def _create(self, kept, request, **details):
        made = details | await request.json() | {"guild_id": request.match_info["server"]}
        kept[key := str(self._fake.new_id())] = made
        return respond(made | {"id": key})

    async def _give_role(self, request):
        return (
            web.Response(status=204)
            if request.match_info["id"] in self.roles
            else refuse(10011, 404)
        )

    def _deleting(self, kept):
        async def delete(request):
            found = kept.pop(request.match_info["id"], None)
            return web.Response(status=204) if found else refuse(10011, 404)

        return delete
