"""Reviews a duel: what luck did, who had the better pick, and the one thing to learn."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from bot.games.duel import scores
from bot.screens import numbers, words
from bot.screens.game import Scene
from puzzles.duel.best import Best
from puzzles.duel.board import Odds, Options
from puzzles.duel.equilibrium import Mix
from puzzles.duel.game import Finish
from puzzles.language import _

EVEN = Fraction(1, 2)
SHORT_MIX = 2


@dataclass(frozen=True)
class Played:
    board: Options
    finish: Finish[Any]
    scene: Scene
    label: Callable[[str], str]
    """This gives an option's name, as players read it."""

    @property
    def favourites(self) -> list[int]:
        return scores.leaders(self.finish.review.expected)

    def pick(self, seat: int) -> str:
        return self.label(self.finish.picks[seat])

    def names(self, seats: list[int]) -> str:
        return words.listed([self.scene.name(seat) for seat in seats])

    def either(self, best: Best) -> str:
        return words.listed([self.label(pick) for pick in best.picks], "or", most=4)

    def shares(self, mix: Mix) -> str:
        return words.listed(
            [
                _("{pick} {chance} of the time", pick=self.label(pick), chance=_often(mix, chance))
                for pick, chance in mix.chances.items()
            ],
            most=len(mix.chances),
        )


def luck(played: Played) -> str:
    """Luck always gets one line, since a line that came only with an upset would give it away."""
    favourites, winners = played.favourites, scores.leaders(played.finish.points)
    if len(favourites) == len(played.finish.picks):
        return _("🍀 This one was all down to luck.")
    if lucky := [seat for seat in winners if seat not in favourites]:
        return _("🍀 A surprise! Luck was with {names}.", names=played.names(lucky))
    return _("🍀 No surprise: the odds came true.")


def odds(played: Played, edge: Callable[[str, str, Odds], str]) -> str:
    picks, seat = played.finish.picks, played.favourites[0]
    if len(played.favourites) == len(picks):
        return _("🎯 The picks were evenly matched.")
    if len(picks) > 2:
        return _("🎯 {names} had the best odds.", names=played.names(played.favourites))
    once = played.board.odds(picks[seat], picks[1 - seat])
    better = _("🎯 {name} had the better pick.", name=played.scene.name(seat))
    return f"{better} {edge(played.pick(seat), played.pick(1 - seat), once)}"


def advice(played: Played, trick: Callable[[str, str], str]) -> str:
    """The trick is taught only to two who picked in the open, since it is false elsewhere."""
    review = played.finish.review
    if review.mix:
        return _in_secret(played, review.mix)
    assert review.best_reply is not None
    if len(played.finish.picks) > 2:
        return _last_pick(played, review.best_reply)
    return _reply(played, review.best_reply, trick)


def _reply(played: Played, best: Best, trick: Callable[[str, str], str]) -> str:
    opening, reply = played.finish.picks
    if best.share <= EVEN:
        return _(
            "🧠 Nothing on this board beats {pick}, so {name} was right to take it first.",
            pick=played.pick(0),
            name=played.scene.name(0),
        )
    name = played.scene.name(1)
    if reply in best.picks:
        found = _("{name} found it!", name=name)
        return f"🧠 {trick(opening, reply)} {found}"
    missed = _(
        "On average, that would get {name} {chance} of the points.",
        name=name,
        chance=numbers.chance(best.share),
    )
    return f"🧠 {trick(opening, best.picks[0])} {missed}"


def _in_secret(played: Played, mix: Mix) -> str:
    if len(mix.chances) == 1:
        return _(
            "🧠 Nothing on this board beats {pick}, so it is the safest secret pick.",
            pick=played.label(next(iter(mix.chances))),
        )
    if len(mix.chances) > SHORT_MIX:
        return _(
            "🧠 With secret picks, be hard to guess: choose at random among the strong ones. "
            "**Why?** lists them."
        )
    return _(
        "🧠 With secret picks, be hard to guess. Choose at random: {shares}. "
        "Nothing beats that on average.",
        shares=played.shares(mix),
    )


def _last_pick(played: Played, best: Best) -> str:
    last = len(played.finish.picks) - 1
    idea = _("🧠 The last pick can aim at the rest.")
    name = played.scene.name(last)
    if played.finish.picks[last] in best.picks:
        verdict = _("{name} took the best left, {pick}.", name=name, pick=played.pick(last))
    else:
        verdict = _(
            "{best} would have given {name} better odds.", name=name, best=played.either(best)
        )
    return f"{idea} {verdict}"


def _often(mix: Mix, chance: Fraction) -> str:
    if mix.exact:
        return numbers.chance(chance)
    return _("about {number}", number=numbers.percent(chance))
