"""The famous sets of dice."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Die:
    name: str
    faces: tuple[int, ...]


def _dice(**faces: tuple[int, ...]) -> tuple[Die, ...]:
    return tuple(Die(name, die) for name, die in faces.items())


SETS = {
    "trio": _dice(A=(1, 1, 4, 4, 4, 4), B=(3, 3, 3, 3, 3, 3), C=(2, 2, 2, 2, 5, 5)),
    "efron": _dice(
        A=(0, 0, 4, 4, 4, 4), B=(3, 3, 3, 3, 3, 3), C=(2, 2, 2, 2, 6, 6), D=(1, 1, 1, 5, 5, 5)
    ),
}
