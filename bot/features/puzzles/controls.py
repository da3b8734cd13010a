"""Defines the kinds of menu that the builder's pages have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from puzzles.hats.model.outline import Outline


@dataclass(frozen=True)
class Choice:
    """In this menu, one option holds."""

    prompt: str
    options: Mapping[str, tuple[str, Outline]]
    """Each option has a label and an outcome, and goes by its value."""

    def holding(self, outline: Outline) -> list[str]:
        """Return the value of the option that holds now, unless none does."""
        return [value for value, (__, outcome) in self.options.items() if outcome == outline][:1]


@dataclass(frozen=True)
class Ticks:
    prompt: str
    labels: dict[str, str]
    ticked: Sequence[str]
    outcome: Callable[[Sequence[str]], Outline]


@dataclass(frozen=True)
class Focus:
    """This menu changes nothing, but says which seat or hat the next menu is about."""

    prompt: str
    labels: Sequence[str]
    first: int = 0
    step: int = 1
    """Two of these menus share one focus, as its two digits."""

    @property
    def places(self) -> range:
        return range(self.first, self.first + self.step * len(self.labels), self.step)


Controls = dict[str, Choice | Ticks | Focus]
