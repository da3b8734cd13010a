"""Defines what a player has chosen so far in Tap's menus, as it is stored."""

import zlib
from dataclasses import dataclass
from typing import Self

UNDO, CLEAR = "undo", "clear"
MOST_PICKS = 400
LONGEST_PICK = 40


@dataclass(frozen=True)
class Picks:
    stored: str

    @property
    def current(self) -> list[str]:
        """Picks from before **Start again** are kept only so that it can be undone."""
        return self.stored.rpartition(CLEAR)[2].split()

    @property
    def stamp(self) -> str:
        """Every button carries this, so that a double press or an old panel changes nothing."""
        return f"{zlib.crc32(self.stored.encode()):x}"

    def after(self, stamp: str, pick: str) -> Self:
        if stamp != self.stamp or len(pick) > LONGEST_PICK:
            return self
        every = self.stored.split()
        if pick == UNDO:
            return type(self)(" ".join(every[:-1]))
        kept = self.current if pick == CLEAR else every
        return type(self)(" ".join([*kept, pick][-MOST_PICKS:]))
