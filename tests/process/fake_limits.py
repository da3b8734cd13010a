"""Discord's rate limits. It publishes only the global one, so the rest are those often seen."""

import time
from dataclasses import dataclass

from tests.process.fake_http import too_many

GLOBAL, ON_A_TOKEN, ON_A_ROUTE, NEW_THREADS = (50, 1), (5, 2), (5, 5), (50, 300)
"""So many requests in so many seconds."""


@dataclass
class Bucket:
    size: int
    seconds: int
    left: int = 0
    resets_at: float = 0

    @property
    def wait(self):
        return max(0.001, round(self.resets_at - time.monotonic(), 3))

    def take(self):
        if time.monotonic() >= self.resets_at:
            self.left, self.resets_at = self.size, time.monotonic() + self.seconds
        self.left -= 1
        return self.left >= 0


class RateLimits:
    def __init__(self):
        self.are_on, self.refused = True, 0
        self._global, self._buckets = Bucket(*GLOBAL), {}

    async def apply(self, request, handler):
        """An interaction's first response is never limited."""
        if not self.are_on or request.path.endswith("/callback"):
            return await handler(request)
        token = request.match_info.get("token")
        if not token and not self._global.take():
            self.refused += 1
            return too_many(self._global.wait, is_global=True)
        route = (
            "token" if token else f"{request.method} {request.match_info.route.resource.canonical}"
        )
        key = route, token or request.match_info.get("channel") or request.match_info.get("server")
        if key not in self._buckets:
            for_the_bot = NEW_THREADS if request.path.endswith("/threads") else ON_A_ROUTE
            self._buckets[key] = Bucket(*ON_A_TOKEN if token else for_the_bot)
        bucket = self._buckets[key]
        if not bucket.take():
            self.refused += 1
            return too_many(bucket.wait)
        left, response = bucket.left, await handler(request)
        response.headers.update(
            {
                "X-RateLimit-Limit": str(bucket.size),
                "X-RateLimit-Remaining": str(left),
                "X-RateLimit-Reset-After": str(bucket.wait),
            }
        )
        return response
