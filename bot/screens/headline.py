"""Shows the heading of a review, for a game in which each seat is right or wrong by itself."""

from collections.abc import Sequence

from bot.screens.game import Scene
from puzzles.game import Outcome
from puzzles.language import _, ngettext


def of_logicians(outcomes: Sequence[Outcome], scene: Scene, emoji: str) -> str:
    """`emoji` is the game's own, for when nobody was right."""
    people = scene.people
    right = [s for s in people if outcomes[s] is Outcome.WIN and not scene.seats[s].taken_over]
    if all(scene.seats[seat].taken_over for seat in people):
        headline = ngettext(
            "Time ran out, so a bot played on", "Time ran out, so bots played on", len(people)
        )
    elif len(people) > 1:
        headline = _("{right} of {people} got it right", right=len(right), people=len(people))
    else:
        headline = _("Perfect logic!") if right else _("Not this time")
    return f"### {'🎉' if right else emoji} {headline}"


def taken_over(scene: Scene, seat: int) -> str:
    """This replaces a seat's ✅ or ❌, since the heading does not count a bot's moves."""
    return _("🤖 {name} finished in seat {seat}.", name=scene.name(seat), seat=seat + 1)
