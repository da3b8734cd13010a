"""A story is what the stranger says and does. A colour is its place in the island's list."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from puzzles.island.formulas import Given


class Claim(StrEnum):
    AT_LEAST = "at least"
    AT_MOST = "at most"
    EXACTLY = "exactly"
    NOT_EXACTLY = "not exactly"
    ODD = "odd"
    EVEN = "even"
    MORE = "more"
    AS_MANY = "as many"
    MULTIPLE = "a multiple of"
    NOT_ALL = "not everyone"


@dataclass(frozen=True)
class Clue:
    """A clue is a public statement about those who are still on the island."""

    claim: Claim
    colour: int
    number: int = 0
    """This is the number that is claimed or, for MORE and AS_MANY, the other colour."""

    def holds(self, counts: Sequence[Any]) -> Any:
        """`counts` has a number for each colour, or an array of numbers."""
        count = counts[self.colour]
        match self.claim:
            case Claim.AT_LEAST:
                return count >= self.number
            case Claim.AT_MOST:
                return count <= self.number
            case Claim.EXACTLY:
                return count == self.number
            case Claim.NOT_EXACTLY:
                return count != self.number
            case Claim.ODD | Claim.EVEN:
                return count % 2 == (self.claim is Claim.ODD)
            case Claim.MORE:
                return count > counts[self.number]
            case Claim.AS_MANY:
                return count == counts[self.number]
            case Claim.MULTIPLE:
                return count % self.number == 0
            case Claim.NOT_ALL:
                return count != sum(counts)

    def written(self, names: Sequence[str]) -> str:
        """Writes the clue as a story gives it."""
        name = names[self.colour]
        if self.claim is Claim.MORE:
            return f"more {name} than {names[self.number]}"
        if self.claim is Claim.AS_MANY:
            return f"as many {name} as {names[self.number]}"
        if self.claim in (Claim.ODD, Claim.EVEN, Claim.NOT_ALL):
            return f"{self.claim} {name}"
        return f"{self.claim} {self.number} {name}"


@dataclass(frozen=True)
class Removal:
    """One islander is taken away in public view, for a reason that has nothing to do with eyes."""

    colour: int


@dataclass(frozen=True)
class Item:
    day: int
    """Day N comes before night N."""
    event: Clue | Given | Removal
