"""Shows the riddle of the day: its panel, share line and archive, and its part in a post."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_skeleton

from bot.features.daily import ids
from bot.features.daily.ids import DailyVerb
from bot.features.daily.rules.riddle import LEVELS, DayRiddle, Visit, level_of
from bot.games.logic import screens, tellings
from bot.league.rules import FOR_THE_RIDDLE
from bot.panels.riddles import screens as solving
from bot.panels.riddles.ids import RiddleVerb
from bot.screens import user_text, words
from bot.screens.ids import Topic, join
from bot.screens.parts import MENU_SIZE, Button, Menu, Offer, Part, Row, Screen, Style
from bot.screens.pictures import palette
from bot.tables import places
from bot.tables.places import DMS
from bot.tables.player import Player
from puzzles import language
from puzzles.language import _, ngettext

MOST_STEPS_IN_A_POST = 3
"""More steps would not fit on a phone."""


def todays_button() -> Button:
    return Button(_("Riddle"), ids.riddle(), Style.CHOICE)


def offer(day: int, server_id: int) -> Offer:
    text = _("🧩 **Riddle of the day** {stars}", stars=_stars(level_of(day)))
    return Offer(words.lines(text, f"-# {_terms(server_id)}"), todays_button())


def panel(visit: Visit, *, in_notes: bool = False) -> Screen:
    """The panel never holds the answer."""
    day, riddle = visit.of_day.day, visit.of_day.riddle
    telling = tellings.of_riddle(riddle)
    title = f"### {telling.emoji} {telling.title} {_stars(riddle.level)}"
    if visit.closes_at and visit.own:
        return _tried(visit, title, visit.closes_at)
    if visit.closes_at:
        closes = _("It closes {when}.", when=words.when(visit.closes_at))
        about, beside = [_terms(visit.server_id), closes], [_archive_button()]
    else:
        about = [_("The riddle of {date}, for no points.", date=_date(day))]
        beside = [_why_button(day, _("Show the answer")), _archive_button()]
    heading = words.lines(title, "-# " + " ".join([*about, *_turnout(visit)]))
    parts = solving.unsolved(
        telling, visit.crossed, ids.on_panel(day), in_notes=in_notes, beside=beside
    )
    return Screen([heading, *parts], palette.GOLD)


def _tried(visit: Visit, title: str, closes_at: int) -> Screen:
    """Even a wrong try gets no answer today, or a spare account could fetch it for a friend."""
    assert visit.own is not None
    if not visit.own.is_right:
        verdict = _("### ❌ Not this time")
    elif not places.has_league(visit.server_id):
        verdict = _("### ✅ Solved!")
    else:
        verdict = ngettext(
            "### ✅ Solved! +{n} season point", "### ✅ Solved! +{n} season points", FOR_THE_RIDDLE
        )
    later = _("The **Archive** will explain it {when}.", when=words.when(closes_at))
    share = Button(_("Share"), ids.riddle(visit.of_day.day, DailyVerb.SHARE), Style.GO)
    onward = [Button(_("Questions"), Topic.DAILY), _archive_button()]
    telling = tellings.of_riddle(visit.of_day.riddle)
    return Screen(
        [
            words.lines(verdict, " ".join([*_turnout(visit), later])),
            Row(onward if visit.own.is_shared else [share, *onward]),
            words.lines(title, screens.reminder(telling)),
            *screens.possibilities(telling, visit.crossed),
            *screens.dialogue(telling),
        ],
        palette.GOLD,
    )


def answered(visit: Visit, choice: int) -> Screen:
    return panel(visit) if visit.closes_at else explained(visit, 0, choice)


def explained(visit: Visit, number: int, choice: int | None = None) -> Screen:
    assert visit.closes_at is None
    day, riddle = visit.of_day.day, visit.of_day.riddle
    telling = tellings.of_riddle(riddle)
    heading = words.lines(
        solving.verdict(telling, riddle.answer, choice),
        "-# " + _("The riddle of {date}, for no points.", date=_date(day)),
    )
    steps = solving.explanation(telling, number, ids.on_panel(day), [_archive_button()])
    return Screen([heading, *steps], palette.GOLD)


def shared(visit: Visit, player: Player) -> Screen:
    assert visit.own is not None
    title = _("🧩 The riddle of {date}", date=_date(visit.of_day.day))
    mark = _("✅ Solved") if visit.own.is_right else _("❌ Stumped")
    text = words.lines(
        words.dotted(title, user_text.name(player.name)),
        words.dotted(mark, _stars(visit.of_day.riddle.level)),
        *(f"-# {line}" for line in _turnout(visit)),
    )
    play = Button(_("Try it"), ids.riddle(visit.of_day.day), Style.GO)
    return Screen([text, Row([play])], palette.GOLD)


def archive(days: Sequence[int]) -> Screen:
    """`days` has one more than a menu holds, if there are older ones."""
    today, shown = (
        Button(_("Today's riddle"), ids.riddle(DailyVerb.START), Style.GO),
        days[:MENU_SIZE],
    )
    heading = _("### 🧩 Past riddles")
    if not days:
        empty = _("There are no older ones.")
        return Screen([words.lines(heading, empty), Row([today])], palette.GOLD)
    about = _("Play any of them as often as you like, for no points. More stars are harder.")
    labels = {str(day): f"{_date(day, 'yMMMEd')} {_stars(level_of(day))}" for day in shown}
    older = Button(_("Older"), ids.riddle(DailyVerb.ARCHIVE, shown[-1]))
    return Screen(
        [
            words.lines(heading, about),
            Menu(ids.riddle(), _("Choose a day"), labels),
            Row([today, older] if len(days) > MENU_SIZE else [today]),
        ],
        palette.GOLD,
    )


def yesterdays(of_day: DayRiddle) -> list[Part]:
    """The solution is behind spoilers, for those who would still like to try the riddle."""
    telling = tellings.of_riddle(of_day.riddle)
    total, steps = len(telling.steps), []
    shown = total if total <= MOST_STEPS_IN_A_POST else MOST_STEPS_IN_A_POST - 1
    for number, step in enumerate(telling.steps[:shown]):
        out = [telling.label(place) for place in telling.order() if place in step.ruled_out]
        rules_out = _("-# That rules out {deals}.", deals=words.listed(out, most=6))
        steps += [f"> {telling.said(number)}", words.spoiler(rules_out)]
    if rest := total - shown:
        steps.append(
            ngettext(
                "-# **Step by step** has {n} more statement.",
                "-# **Step by step** has {n} more statements.",
                rest,
            )
        )
    answer = _("So the answer is **{answer}**.", answer=telling.choices()[of_day.riddle.answer])
    about = [screens.reminder(telling), telling.question(), telling.key()]
    play = Button(_("Try it"), ids.riddle(of_day.day))
    return [
        words.lines(_("### Yesterday's riddle"), _solvers(of_day), " ".join(filter(None, about))),
        *screens.possibilities(telling),
        words.lines(*steps, words.spoiler(answer)),
        Row([_why_button(of_day.day, _("Step by step")), play]),
    ]


def _terms(server_id: int) -> str:
    if not places.has_league(server_id):
        return _("One try, and no clock.")
    return ngettext(
        "Worth {n} season point. The same for everyone here, with one try and no clock.",
        "Worth {n} season points. The same for everyone here, with one try and no clock.",
        FOR_THE_RIDDLE,
    )


def _turnout(visit: Visit) -> list[str]:
    """A DM shows no turnout, since the other players are strangers."""
    line = None if visit.server_id == DMS else _solvers(visit.of_day)
    return [line] if line else []


def _solvers(of_day: DayRiddle) -> str | None:
    if not of_day.tried:
        return None
    return _("Solved by {solved:,} of {tried:,}.", solved=of_day.solved, tried=of_day.tried)


def _why_button(day: int, label: str) -> Button:
    return Button(label, join(ids.on_panel(day), RiddleVerb.EXPLAIN, 0))


def _archive_button() -> Button:
    return Button(_("Archive"), ids.riddle(DailyVerb.ARCHIVE))


def _stars(level: int) -> str:
    return "★" * level + "☆" * (max(LEVELS) - level)


def _date(day: int, skeleton: str = "MMMMd") -> str:
    return format_skeleton(skeleton, datetime.fromordinal(day), locale=language.current().code)
