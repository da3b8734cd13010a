"""A question has a few options, and an exact answer that is worked out and never written down."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property

BANDS = tuple(Fraction(percent, 100) for percent in (20, 45, 55, 80))
"""The five choices for a chance always meet at these points, so they give nothing away."""
EDGES = BANDS[1:]
"""A chance of exactly one of these fits the words of two choices, or of the wrong one."""
BAND_OPTIONS = tuple(map(str, range(len(BANDS) + 1)))
CLEAR_OF_AN_EDGE, CLEAR_LEAD = Fraction(1, 50), Fraction(1, 20)


class Question(ABC):
    kind: str

    @property
    @abstractmethod
    def options(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def answer(self) -> str: ...

    @property
    def hunches(self) -> set[str]:
        """Returns what people would say without thinking."""
        return set()

    @property
    def is_clear(self) -> bool:
        """Tells whether the answer can be found by thought, with no fine sums."""
        return True


class Pick(Question):
    """This asks which option has the highest value."""

    @abstractmethod
    def value_of(self, option: str) -> Fraction: ...

    @cached_property
    def values(self) -> dict[str, Fraction]:
        return {option: self.value_of(option) for option in self.options}

    @property
    def answer(self) -> str:
        return max(self.options, key=self.values.__getitem__)

    @property
    def lead(self) -> Fraction:
        *__, second, best = sorted(self.values.values())
        return best - second

    @property
    def is_clear(self) -> bool:
        return self.lead >= CLEAR_LEAD

    def with_most(self, measure: Callable[[str], Fraction | int]) -> set[str]:
        """Returns the options that stand out by this measure, which is none if all are level."""
        most = max(map(measure, self.options))
        found = {option for option in self.options if measure(option) == most}
        return found if len(found) < len(self.options) else set()


class Chance(Question):
    """This asks in which band a chance lies. An option is a band's place."""

    @abstractmethod
    def work_out(self) -> Fraction: ...

    @cached_property
    def chance(self) -> Fraction:
        return self.work_out()

    @property
    def options(self) -> tuple[str, ...]:
        return BAND_OPTIONS

    @property
    def answer(self) -> str:
        return band(self.chance)

    @property
    def hunches(self) -> set[str]:
        return {band(Fraction(1, 2))}

    @property
    def is_clear(self) -> bool:
        is_apart = all(abs(self.chance - edge) >= CLEAR_OF_AN_EDGE for edge in BANDS)
        return is_apart and Fraction(1, 100) < self.chance < Fraction(99, 100)


def band(chance: Fraction) -> str:
    return str(bisect_right(BANDS, chance))
