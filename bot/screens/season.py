"""Puts seasons in words: their names, their points and their titles."""

from babel.dates import format_date

from bot.league import rules
from bot.league.rules import Title
from bot.league.server import first_of
from bot.screens import words
from puzzles import language
from puzzles.game import Outcome
from puzzles.language import N_, _, ngettext

TITLES = {1: N_("🥇 Champion"), 2: N_("🥈 Runner-up"), 3: N_("🥉 Third")}


def ways_to_earn() -> str:
    return _(
        "**⭐ Season points** start again each month. You get:\n"
        "- {right} for each right answer in the daily, and {riddle} for its riddle\n"
        "- {win} for a ranked win and {draw} for a draw, up to {most} a day\n"
        "- {places} for the top three of the weekly challenge or an official event, and {rest} "
        "for playing in one",
        right=rules.FOR_A_RIGHT_ANSWER,
        riddle=rules.FOR_THE_RIDDLE,
        win=rules.FOR_A_MATCH[Outcome.WIN],
        draw=rules.FOR_A_MATCH[Outcome.DRAW],
        most=rules.MOST_FOR_MATCHES,
        places=words.listed([str(worth) for worth in rules.FOR_A_PLACE.values()]),
        rest=rules.FOR_TAKING_PART,
    )


def name(season: int) -> str:
    return format_date(first_of(season), "LLLL y", locale=language.current().code)


def title(held: Title) -> str:
    return _("{title}, {season}", title=_(TITLES[held.place]), season=name(held.season))


def stakes(*, official: bool) -> str:
    return _("Counts for season points") if official else _("Friendly: no season points")


def earned(points: int) -> str:
    return words.unbroken(ngettext("⭐ +{n} season point", "⭐ +{n} season points", points))
