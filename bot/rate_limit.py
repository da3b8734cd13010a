"""How often one person may do something heavy."""

from collections import deque
from collections.abc import Callable

WINDOW_SECONDS = 60


class RateLimit:
    def __init__(self, a_minute: int, clock: Callable[[], int]) -> None:
        self._most, self._clock = a_minute, clock
        self._recent: deque[tuple[int, int]] = deque()

    def wait_for(self, user_id: int) -> int:
        """The seconds until this person may go again. At 0, this counts as a go."""
        now = self._clock()
        while self._recent and self._recent[0][0] <= now - WINDOW_SECONDS:
            self._recent.popleft()
        theirs = [at for at, who in self._recent if who == user_id]
        if len(theirs) >= self._most:
            return theirs[0] + WINDOW_SECONDS - now
        self._recent.append((now, user_id))
        return 0
