"""Judges each pick of a ranked match, in a line for the board and in figures for Why?."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.screens import numbers, words
from bot.screens.game import Scene
from puzzles.duel import ranked
from puzzles.duel.game import DuelState
from puzzles.language import _

Legs = Sequence[DuelState[Any, Any]]
Label = Callable[[str], str]


def verdict(legs: Legs, seat: int, scene: Scene, label: Label) -> str:
    """Names only the costlier slip, so that there is one thing to learn."""
    picks = [ranked.review(leg, number, seat) for number, leg in enumerate(legs)]
    worst = max(picks, key=lambda pick: pick.given_away)
    if not worst.given_away:
        return _("🎯 {name} made the best pick both times.", name=scene.name(seat))
    return _(
        "🎯 {name} picked {pick} in leg {leg}, but {best} was better.",
        name=scene.name(seat),
        pick=label(worst.pick),
        leg=picks.index(worst) + 1,
        best=label(worst.best.picks[0]),
    )


def of_pick(legs: Legs, number: int, seat: int, scene: Scene, label: Label) -> str:
    found = ranked.review(legs[number], number, seat)
    name, pick = scene.name(seat), label(found.pick)
    if not found.given_away:
        return _("{name} picked {pick}, and nothing was better.", name=name, pick=pick)
    return _(
        "{name} picked {pick}. Picking {best} was worth {share} more of the points.",
        name=name,
        pick=pick,
        best=words.listed([label(best) for best in found.best.picks], "or", most=3),
        share=numbers.percent(found.given_away),
    )


def pick_scores(legs: Legs, scene: Scene) -> str:
    return words.lines(
        _("**What moves a rating**"),
        _(
            "Ratings follow a pick score, which ignores luck. It is 50% if you pick equally well. "
            "Pick much better than your rival, and it reaches 100%."
        ),
        *(_pick_score(legs, seat, scene) for seat in range(2)),
    )


def _pick_score(legs: Legs, seat: int, scene: Scene) -> str:
    luck = ranked.accuracy(legs, seat).luck
    points = ranked.points(legs)[seat]
    return _(
        "{name} has a pick score of {score}.\n"
        "-# Points scored: {points}. The average with these picks is {average}.",
        name=scene.name(seat),
        score=numbers.percent(ranked.score(legs, seat)),
        points=numbers.points(points),
        average=numbers.average(points - luck),
    )
