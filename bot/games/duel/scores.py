"""Shows a duel's score, in words and in pictures."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest

from bot.screens import numbers, words
from bot.screens.game import Scene
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Canvas, Point
from puzzles.language import _


def added(before: Sequence[Fraction], points: Sequence[Fraction]) -> list[Fraction]:
    return [a + b for a, b in zip_longest(before, points, fillvalue=Fraction())]


def leaders(points: Sequence[Fraction]) -> list[int]:
    return [seat for seat, total in enumerate(points) if total == max(points)]


def headline(points: Sequence[Fraction], scene: Scene) -> str:
    if not any(points):
        return _("### 🤷 Nobody wins")
    names = [scene.name(seat) for seat in leaders(points)]
    if len(points) > 2:
        if len(names) > 1:
            top = _("### 🤝 {names} share first place", names=words.listed(names))
        else:
            top = _("### 🏆 {name} wins", name=names[0])
        return words.lines(top, by_name(points, scene))
    score = "–".join(numbers.points(total) for total in sorted(points, reverse=True))
    if len(names) > 1:
        return _("### 🤝 A draw, {score}", score=score)
    return _("### 🏆 {name} wins {score}", name=names[0], score=score)


def by_name(points: Sequence[Fraction], scene: Scene) -> str:
    each = (f"{scene.name(seat)}\xa0{numbers.points(total)}" for seat, total in enumerate(points))
    return _("Points: {scores}", scores=words.dotted(*each))


def in_seat_order(points: Sequence[Fraction]) -> str:
    """Writes the score for `oddhat verify`."""
    return f"Score: {'–'.join(map(numbers.points, points))}"


def draw(canvas: Canvas, places: Sequence[Point], points: Sequence[Fraction]) -> None:
    """Paints each seat's score over the one before it."""
    for seat, (at, total) in enumerate(zip(places, points, strict=True)):
        canvas.box(at, 76, 60, palette.PANEL)
        canvas.text(at, numbers.points(total), 56, palette.SEATS[seat], fit=70)
