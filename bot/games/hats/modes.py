"""Each hat game in words."""

from dataclasses import dataclass

from bot.games.hats.figures import LINES
from bot.screens import words
from puzzles.hats.colours import COLOURS
from puzzles.hats.game import HatSettings
from puzzles.hats.modes import Mode


@dataclass(frozen=True)
class About:
    answering: str
    goal: str
    limit: str
    """Why no plan does better."""


_AT_ONCE = "All answer at once, in secret"

ABOUT: dict[Mode, About] = {
    "shout": About(
        "From seat 1 at the back, each calls a colour for all to hear",
        "The team wins if at most one call is wrong.",
        "Nobody sees seat 1's hat, so that one is always a guess.",
    ),
    "whisper": About(
        "Each whispers a colour, and nobody else hears it",
        "Get as many right as you can.",
        "The hats ahead say nothing about your own, so every plan does the same.",
    ),
    "pass": About(
        f"{_AT_ONCE}, with a colour or a pass",
        "The team wins if someone is right and nobody is wrong.",
        "Each guess is still 50:50. The trick is to be wrong together, and right alone.",
    ),
    "rainbow": About(
        f"There are as many colours as seats, and they may repeat. {_AT_ONCE}",
        "The team wins if anyone is right.",
        "On average one is right. The trick is to make it exactly one, every time.",
    ),
    "together": About(
        _AT_ONCE,
        "The team wins if everyone is right.",
        "A team can't beat one player's guess, but it can match it.",
    ),
    "majority": About(
        _AT_ONCE,
        "The team wins if most are right.",
        "Half of all answers are wrong. The trick is to win narrowly, and lose heavily.",
    ),
}


def terms(settings: HatSettings) -> str:
    colours = settings.colours or (settings.seats if settings.mode == "rainbow" else 2)
    return words.dotted(
        settings.mode.title(),
        f"{colours} colours" if colours else None,
        f"{settings.seats} seats" if settings.seats else None,
        f"{settings.deals} deals" if settings.deals > 1 else None,
        "patterned dealer" if settings.dealer == "pattern" else None,
        None if settings.hints else "no hints",
    )


def summary(settings: HatSettings) -> str:
    about = ABOUT[settings.mode]
    return f"{_sight(settings)} {about.answering}. {about.goal}"


def rules(settings: HatSettings) -> str:
    about = ABOUT[settings.mode]
    hats = words.listed(COLOURS[: settings.colours or 2], "or")
    hats = "" if settings.mode == "rainbow" else f": {hats}"
    dealer = (
        "The dealer repeats a short pattern"
        if settings.dealer == "pattern"
        else "Hats are dealt at random"
    )
    return words.numbered(
        "You are one team, shut in a tower. First, agree a plan. After the deal, no talking!",
        f"{dealer}{hats}.",
        f"{_sight(settings)} **Look** shows you them in private.",
        f"{about.answering}. You are trying to name your own hat.",
        about.goal,
    )


def _sight(settings: HatSettings) -> str:
    if settings.mode in LINES:
        return "You stand in a line, and see only the hats ahead."
    return "You stand in a room, and see every hat but your own."
