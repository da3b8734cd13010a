"""Names a night's teams, rounds and answers."""

from collections.abc import Iterable
from fractions import Fraction

from bot.features.night.rules.night import Member, Night, Step, Team
from bot.features.night.rules.rounds import Guess, Guessed, Kind, Play, Round
from bot.panels.questions.screens import questions
from bot.screens import numbers, user_text, words
from bot.screens.pictures import palette
from bot.tables.source import Source
from puzzles.language import N_, _, ngettext, pgettext
from puzzles.questions.written import Written

ACCENT = palette.CORAL
LONGEST_LIST = 2200
"""A list of all the teams that is longer than this goes without people's names."""

_ANIMALS = (
    ("🦊", N_("Foxes")), ("🦉", N_("Owls")), ("🦦", N_("Otters")), ("🐼", N_("Pandas")),
    ("🐧", N_("Penguins")), ("🐯", N_("Tigers")), ("🐬", N_("Dolphins")), ("🐨", N_("Koalas")),
    ("🦔", N_("Hedgehogs")), ("🐢", N_("Turtles")), ("🦓", N_("Zebras")), ("🐝", N_("Bees")),
    ("🦩", N_("Flamingos")), ("🐺", N_("Wolves")), ("🦁", N_("Lions")), ("🐙", N_("Octopuses")),
    ("🦒", N_("Giraffes")), ("🦜", N_("Parrots")), ("🦫", N_("Beavers")), ("🐳", N_("Whales")),
    ("🦘", N_("Kangaroos")), ("🦅", N_("Eagles")), ("🦈", N_("Sharks")), ("🐘", N_("Elephants")),
    ("🦢", N_("Swans")),
)  # fmt: skip
EMOJI = {Kind.GUESS: "🤔", Kind.PLAY: "🎩", Kind.PLAN: "📜", Kind.RIDDLE: "🧠"}
DUEL_EMOJI = {"coins": "🪙", "dice": "🎲", "bluff": "🎭"}
HOST_SEES = N_("-# Afterwards, the night's host can see each of your own answers. Nobody else can.")


def animals(of: Team) -> str:
    name = _(_ANIMALS[of.number][1])
    return _("{team} (simulated)", team=name) if of.is_simulated else name


def team(of: Team) -> str:
    return f"{_ANIMALS[of.number][0]} {animals(of)}"


def names(members: Iterable[Member], most: int = 10) -> str:
    known = [user_text.plain(member.player.name) for member in members if member.player.is_known]
    return words.listed(known, most=most)


def by_team(lines: Iterable[tuple[str, str]], between: str = " · ") -> str:
    """Each pair is a line, and the names that follow it if they all fit."""
    lines = [*lines]
    whole = words.lines(*(between.join(filter(None, line)) for line in lines))
    return whole if len(whole) <= LONGEST_LIST else words.lines(*(line for line, __ in lines))


def title(source: Source) -> str:
    if not source.title:
        return _("Untitled")
    return user_text.plain(source.title) if source.author else _(source.title)


def night(of: Night) -> str:
    if of.is_rehearsal:
        return _("Rehearsal: {title}", title=title(of.programme))
    return _("Club night: {title}", title=title(of.programme))


def kind(of: Kind) -> str:
    return {
        Kind.GUESS: pgettext("a kind of round", "Guess"),
        Kind.PLAY: pgettext("a kind of round", "Play"),
        Kind.PLAN: pgettext("a kind of round", "Plan"),
        Kind.RIDDLE: pgettext("a kind of round", "Riddle"),
    }[of]


def round_(of: Round) -> str:
    if isinstance(of.task, Guess) and not of.source.title:
        return questions.title(of.task.question.kind)
    duel = of.task.duel if isinstance(of.task, Play) else None
    return f"{DUEL_EMOJI[duel] if duel else EMOJI[of.kind]} {title(of.source)}"


def rounds_scored(of: Night) -> list[str]:
    """These are headings for a sheet."""
    titles = (round_(each).partition(" ")[2] for each in of.rounds[: of.rounds_scored])
    return [
        _("Round {number}: {title}", number=number, title=user_text.unescaped(each))
        for number, each in enumerate(titles, 1)
    ]


def place_in(of: Night) -> str:
    place = _("Round {number} of {rounds}", number=of.number + 1, rounds=len(of.rounds))
    return words.dotted(place, kind(of.round.kind))


def length(rounds: int, minutes: int) -> str:
    return ngettext(
        "{n} round, about {minutes} minutes",
        "{n} rounds, about {minutes} minutes",
        rounds,
        minutes=minutes,
    )


def left_out(of: Night) -> str | None:
    if not of.rounds_left_out:
        return None
    return ngettext(
        "-# {n} round is left out, since its game is turned off in this server.",
        "-# {n} rounds are left out, since their games are turned off in this server.",
        of.rounds_left_out,
    )


def points(count: int) -> str:
    return ngettext("{n:,} point", "{n:,} points", count)


def guess(task: Guess, made: Guessed) -> str:
    if not task.typed:
        return questions.label(task.question, task.option(made))
    value = Fraction(made) * (100 if task.typed.in_percent else 1)
    exact = numbers.amount(value) if numbers.is_short(value) else str(value)
    return exact + "%" * task.typed.in_percent


def how_to_type(question: Written) -> str:
    return _("The answer is a percentage.") if question.in_percent else _("The answer is a number.")


def clock(of: Night) -> str:
    assert of.due_at is not None
    when = words.when(of.due_at)
    if of.paused_with is not None:
        return _("⏸️ The host has paused the clock. It goes on {when} at the latest.", when=when)
    if of.step is Step.MEET:
        return _("-# Round 1 starts {when}.", when=when)
    if of.step is Step.HUDDLE:
        return _("-# Play starts {when}, or as soon as a team is ready.", when=when)
    if of.step is Step.OPEN:
        return _("-# This round closes {when}.", when=when)
    if not of.by_clock:
        return _("-# The host goes on when you have talked it over.")
    if of.number + 1 < len(of.rounds):
        return _("-# The next round starts {when}.", when=when)
    return _("-# The podium comes {when}.", when=when)
