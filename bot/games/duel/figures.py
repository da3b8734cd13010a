"""Gives the exact figures of a finished duel, which wait behind Why?."""

from bot.games.duel.review import EVEN, Played
from bot.screens import numbers, words
from puzzles.duel.review import match_odds
from puzzles.language import _


def of_duel(played: Played) -> str:
    seats = range(len(played.finish.picks))
    return words.lines(
        _("**This game in numbers**"),
        *(_score(played, seat) for seat in seats),
        _whole_game(played) if len(seats) == 2 and len(played.favourites) == 1 else None,
        _safest(played),
    )


def _score(played: Played, seat: int) -> str:
    finish = played.finish
    expected = finish.review.expected
    if len(expected) > 2:
        return _(
            "{name} scored {points}. On average, {pick} gets {chance} of the points.",
            name=played.scene.name(seat),
            points=numbers.points(finish.points[seat]),
            pick=played.pick(seat),
            chance=numbers.chance(expected[seat] / sum(expected)),
        )
    return _(
        "{name} scored {points}, and would average {average}.",
        name=played.scene.name(seat),
        points=numbers.points(finish.points[seat]),
        average=numbers.average(expected[seat] * len(finish.races)),
    )


def _whole_game(played: Played) -> str:
    [seat], picks = played.favourites, played.finish.picks
    game = match_odds(played.board.odds(picks[seat], picks[1 - seat]), len(played.finish.races))
    name, wins = played.scene.name(seat), numbers.chance(game.win)
    if game.tie:
        return _(
            "With these picks, {name} wins {wins} of whole games, and draws {draws}.",
            name=name,
            wins=wins,
            draws=numbers.chance(game.tie),
        )
    return _("With these picks, {name} wins {wins} of whole games.", name=name, wins=wins)


def _safest(played: Played) -> str | None:
    mix, best = played.finish.review.mix, played.finish.review.best_opening
    if mix and len(mix.chances) > 1:
        return _("Nothing beats choosing at random like this: {shares}.", shares=played.shares(mix))
    if best is None:
        return None
    if best.share >= EVEN:
        return _("The safest first pick is {best}, which nothing beats.", best=played.either(best))
    return _(
        "The safest first pick is {best}. Against the best reply, it gets {chance} of the points.",
        best=played.either(best),
        chance=numbers.chance(best.share),
    )
