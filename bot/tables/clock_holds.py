"""A game's clock does not count the time in which its player could not see the game.

A hold lasts from when a clock is set until Discord has taken its board, and from a press until
Discord has taken the private panel that answers it. scheduler.py gives the time back.
"""

from collections.abc import Callable

BOARD = 0
"""This is the viewer of a public board. A panel's viewer is a user's id."""


class ClockHolds:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        self._since: dict[int, dict[int, int]] = {}
        """For each subject, this has the time at which each viewer began to wait."""

    def begin(self, subject_id: int, viewer: int) -> None:
        self._since.setdefault(subject_id, {}).setdefault(viewer, self._clock())

    def begin_long(self, subject_id: int, seconds: int) -> None:
        """Begin a board's hold that counts as having lasted at least so long already."""
        viewers, since = self._since.setdefault(subject_id, {}), self._clock() - seconds
        viewers[BOARD] = min(since, viewers.get(BOARD, since))

    def end(self, subject_id: int, viewer: int) -> int:
        """Returns the seconds for which the viewer waited."""
        viewers, now = self._since.get(subject_id, {}), self._clock()
        since = viewers.pop(viewer, now)
        if not viewers:
            self._since.pop(subject_id, None)
        return now - since

    def longest(self, subject_id: int) -> int:
        now = self._clock()
        return now - min(self._since.get(subject_id, {}).values(), default=now)

    def restart(self, subject_id: int) -> None:
        """The time so far has been given back. Nothing retries a lost panel, so its hold ends."""
        if BOARD in self._since.pop(subject_id, {}):
            self.begin(subject_id, BOARD)

    def restart_all(self) -> None:
        for subject_id in [*self._since]:
            self.restart(subject_id)
