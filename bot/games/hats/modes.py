"""Each hat game in words."""

from dataclasses import dataclass

from bot.games.hats import posed
from bot.screens import words
from puzzles.hats.games.modes import Mode
from puzzles.hats.games.team import HatSettings
from puzzles.hats.model.colours import colour_name
from puzzles.language import N_, _, ngettext


@dataclass(frozen=True)
class About:
    title: str
    answering: str
    goal: str
    idea: str
    """The idea is the one thing worth learning from a mode."""


_AT_ONCE = N_("Everyone guesses their own hat's colour at once, in secret.")

ABOUT: dict[Mode, About] = {
    "shout": About(
        N_("Shout"),
        N_("Starting at the back, each guesses their own hat's colour out loud."),
        N_("The team wins if at most one guess is wrong."),
        N_("Seat 1 can only guess. But its guess can be a code that tells the rest their colours."),
    ),
    "whisper": About(
        N_("Whisper"),
        N_("Each guesses their own hat's colour in a whisper that nobody else hears."),
        N_("Get as many right as you can."),
        N_(
            "The hats ahead say nothing about yours, and nobody can send you a hint. So it is "
            "all luck: every plan does the same."
        ),
    ),
    "pass": About(
        N_("Pass"),
        N_("Everyone guesses their own hat's colour at once, in secret, or passes to stay silent."),
        N_("The team wins if someone is right and nobody is wrong."),
        N_(
            "Any guess is wrong half the time. A good plan crowds the wrong guesses into a few "
            "deals, and wins all the other deals."
        ),
    ),
    "rainbow": About(
        N_("Rainbow"),
        N_(
            "There are as many colours as seats, and they may repeat. Everyone guesses their own "
            "at once, in secret."
        ),
        N_("The team wins if anyone is right."),
        N_(
            "Share out the possibilities. If each of you bets on a different one, exactly one of "
            "you must be right."
        ),
    ),
    "together": About(
        N_("Together"),
        _AT_ONCE,
        N_("The team wins if everyone is right."),
        N_(
            "If you all make the same bet about the hats, you are all right or all wrong. Then a "
            "whole team wins as often as one guesser."
        ),
    ),
    "majority": About(
        N_("Majority"),
        _AT_ONCE,
        N_("The team wins if more than half are right."),
        N_(
            "Any guess is wrong half the time. A good plan wins many deals narrowly, and loses a "
            "few heavily."
        ),
    ),
}


def terms(settings: HatSettings) -> str:
    if settings.posed:
        return posed.terms(settings, settings.posed)
    colours = settings.colours or (settings.seats if settings.mode == "rainbow" else 2)
    return words.dotted(
        _(ABOUT[settings.mode].title),
        ngettext("{n} colour", "{n} colours", colours) if colours else None,
        ngettext("{n} seat", "{n} seats", settings.seats) if settings.seats else None,
        ngettext("{n} deal", "{n} deals", settings.deals) if settings.deals > 1 else None,
        _("patterned dealer") if settings.dealer == "pattern" else None,
        None if settings.hints else _("no hints"),
    )


def summary(settings: HatSettings) -> str:
    if settings.posed:
        return posed.summary(settings, settings.posed)
    about = ABOUT[settings.mode]
    return f"{_sight(settings)} {_(about.answering)} {_(about.goal)}"


def idea(settings: HatSettings) -> str:
    if settings.dealer == "pattern":
        return _(
            "This dealer repeats a pattern, so the hats ahead are a clue to yours. The more of "
            "them you see, the better the clue."
        )
    return _(ABOUT[settings.mode].idea)


def rules(settings: HatSettings) -> str:
    if settings.posed:
        return posed.rules(settings, settings.posed)
    about = ABOUT[settings.mode]
    colours = words.listed([*map(colour_name, range(settings.colours or 2))], "or")
    if settings.mode == "rainbow":
        dealer = _("Everyone is dealt a hat at random.")
    elif settings.dealer == "pattern":
        dealer = _(
            "Everyone is dealt a hat, in a short pattern that repeats: {colours}.", colours=colours
        )
    else:
        dealer = _("Everyone is dealt a hat at random: {colours}.", colours=colours)
    return words.numbered(
        _(
            "You are one team, shut in a tower. First, agree a plan. Once the hats are on, no "
            "talking!"
        ),
        dealer,
        f"{_sight(settings)} " + _("**Look** shows you them in private."),
        _(about.answering),
        _(about.goal),
    )


def _sight(settings: HatSettings) -> str:
    if settings.mode in ("shout", "whisper"):
        return _("You stand in a line, and see only the hats ahead of you.")
    return _("You stand in a room, and see every hat but your own.")
