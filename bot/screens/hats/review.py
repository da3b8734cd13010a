"""The review of a hat game: who was right, who slipped, and who was misled."""

from collections.abc import Sequence
from fractions import Fraction

from bot.screens import words
from bot.screens.game import Scene
from bot.screens.hats import plans
from puzzles.hats.game import HatView, Reveal


def headline(view: HatView, reveal: Reveal) -> str:
    score = f"{view.seats - len(reveal.wrong)} of {view.seats} right"
    if reveal.won:
        return f"### 🎉 The team wins, with {score}"
    return f"### 🏰 Not this time: {score}\nThe team needed {view.seats - 1}."


def lessons(view: HatView, reveal: Reveal, scene: Scene) -> str:
    guess = "missed" if 0 in reveal.wrong else "came good"
    return words.lines(
        f"🧠 **Best play.** One plan frees all but seat 1, always: ||{plans.shout(view.colours)}||",
        f"🔍 **This deal.** {_against_the_plan(reveal, scene)}",
        f"🍀 **Luck.** Nobody sees seat 1's hat, so its call is right "
        f"{words.chance(Fraction(1, view.colours))} of the time. This one {guess}.",
    )


def _against_the_plan(reveal: Reveal, scene: Scene) -> str:
    if not reveal.slipped:
        return "Every call followed that plan."
    text = f"The plan had a different call for {_seats(reveal.slipped, scene)}."
    if misled := [seat for seat in reveal.wrong if seat > 0 and seat not in reveal.slipped]:
        were = "was" if len(misled) == 1 else "were"
        text += f" {_seats(misled, scene)} followed it, but {were} misled by an earlier call."
    return text


def _seats(seats: Sequence[int], scene: Scene) -> str:
    return words.listed([scene.name(seat) for seat in seats], most=5)
