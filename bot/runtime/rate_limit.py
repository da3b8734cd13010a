"""Limits how many times a minute one person may do something."""

from collections import deque
from collections.abc import Callable

WINDOW_SECONDS = 60


class RateLimit:
    def __init__(self, a_minute: int, clock: Callable[[], int]) -> None:
        self._most, self._clock = a_minute, clock
        self._in_order: deque[int] = deque()
        self._times_by_user: dict[int, list[int]] = {}

    def wait_for(self, user_id: int) -> int:
        """Returns the seconds until this person may go again. At 0, this counts as a go."""
        now = self._clock()
        while self._in_order and self._times_by_user[self._in_order[0]][0] <= now - WINDOW_SECONDS:
            oldest = self._in_order.popleft()
            del self._times_by_user[oldest][0]
            if not self._times_by_user[oldest]:
                del self._times_by_user[oldest]
        theirs = self._times_by_user.setdefault(user_id, [])
        if len(theirs) >= self._most:
            return theirs[0] + WINDOW_SECONDS - now
        theirs.append(now)
        self._in_order.append(user_id)
        return 0
