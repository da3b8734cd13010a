"""Shows each kind of daily question: its rules, and how it is asked."""

from dataclasses import dataclass

from bot.games.dice import pictures as dice
from bot.games.dice.sets import in_a_row
from bot.games.hats import pictures as hats
from bot.games.hats.colours import named
from bot.games.hats.pictures import Figure, Paint
from bot.games.island import pictures as island
from bot.games.island.analysis import said
from bot.games.penney import pictures as coins
from bot.screens import numbers, words
from bot.screens.parts import Part
from puzzles.daily import BestReply, Question, Sail, Shout
from puzzles.dice.boards import SetBoard
from puzzles.island.riddles import EYES
from puzzles.language import N_, _
from puzzles.penney.game import CoinBoard

TOPICS = {
    "coin": N_("🪙 coins"),
    "die": N_("🎲 dice"),
    "shout": N_("🎩 hats"),
    "sail": N_("🏝️ the island"),
}


@dataclass(frozen=True)
class Asked:
    setting: list[Part]
    task: str


def briefing(kind: str) -> str:
    """The briefing has all that can be said before the clock starts."""
    match kind:
        case "coin":
            return _(
                "You and a rival each pick a run: a pattern of heads (H) and tails (T). One coin "
                "is tossed again and again, and the run that turns up first wins. If the tosses "
                "go T, T, H, T, H, then HTH has beaten HHT. You will see your rival's run. "
                "**Pick the run most likely to beat it.**"
            )
        case "die":
            return _(
                "You and a rival each roll one die, and the higher number wins. The dice have "
                "unusual numbers on them, and you will see which one your rival took. **Pick the "
                "die most likely to beat it.**"
            )
        case "shout":
            return words.lines(
                _(
                    "**Work out your own hat.** You know the others in your line, apart from "
                    "seat 1's. Seat 1 gives you a clue."
                ),
                _(
                    "With two colours, the clue could be “the number of white hats is odd”. Here "
                    "there are four, so each has a number: {values}. Seat 1 adds up everyone "
                    "else's hats, divides by 4, and calls the remainder.",
                    values=words.listed([valued(colour) for colour in range(len(Shout.options))]),
                ),
                _("If it calls 1 and the others make 3, yours is 2, as 3 + 2 = 5 leaves 1."),
            )
        case _:
            return words.lines(
                _(
                    "Islanders have blue or green eyes, and see everyone's but their own. Each "
                    "sails away on the first night that they can be sure of their colour. A "
                    "stranger gives them one true clue. **Work out the night on which one colour "
                    "sails.**"
                ),
                _(
                    "Say the clue is “at least 1 of you has blue eyes”. A lone blue sees no "
                    "other, and sails on night 1. Two blues each see the other stay, so both "
                    "sail on night 2. The greens follow a night later."
                ),
            )


def valued(colour: int) -> str:
    return words.unbroken(f"{named(colour)} ({colour})")


def asked(question: Question) -> Asked:
    match question:
        case BestReply(SetBoard() as board, opening):
            task = _(
                "Your rival rolls **{die}**. Which die is most likely to roll higher?", die=opening
            )
            if any(board.odds(pick, opening).tie for pick in question.options):
                task = " ".join([task, _("A tie counts as half a win.")])
            return Asked([dice.faces(board.dice, [opening]), f"-# {in_a_row(board.dice)}"], task)
        case BestReply(board, opening):
            assert isinstance(board, CoinBoard)
            setting = _(
                "This coin lands heads (H) {share} of the time.", share=numbers.percent(board.heads)
            )
            task = _(
                "Your rival has **{run}**. Which run is most likely to win the race against it?",
                run=opening,
            )
            return Asked([setting, coins.run(opening)], task)
        case Shout():
            at = question.situation
            clue, *calls = at.heard
            facts = words.lines(
                _("**Seat 1's clue:** {colour}", colour=valued(clue)),
                _("**Hats behind you:** {colours}", colours=words.listed([*map(valued, calls)])),
                _(
                    "**Hats ahead:** {colours}",
                    colours=words.listed([*map(valued, at.seen.values())]),
                ),
            )
            task = _(
                "Your hat, those behind and those ahead must add up to {totals}. Which is yours?",
                totals=words.listed([str(total) for total in totals(question)], "or"),
            )
            return Asked([line(question, revealed=False), facts], task)
        case Sail():
            eyes = [name for name, count in question.counts.items() for __ in range(count)]
            count = _(
                "{blue} islanders have blue eyes, and {green} have green.",
                blue=question.blue,
                green=question.green,
            )
            people = [island.Islander(seat, colour) for seat, colour in enumerate(eyes, 1)]
            clue_said = _("🗣️ On day 1 a stranger says: “{clue}”", clue=said(question.clue, EYES))
            tasks = (
                _("On which night do those with **blue** eyes sail?"),
                _("On which night do those with **green** eyes sail?"),
            )
            return Asked([count, island.island(people, count), clue_said], tasks[question.colour])


def totals(question: Shout) -> range:
    """Return the totals of the hats ahead of seat 1 that fit its call."""
    most = (len(question.hats) - 1) * (len(Shout.options) - 1)
    return range(question.calls[0], most + 1, len(Shout.options))


def label(question: Question, option: str) -> str:
    if isinstance(question, Sail):
        return _("Night {number}", number=option)
    if isinstance(question, Shout):
        return f"{_(option).capitalize()} ({question.options.index(option)})"
    return option


def line(question: Shout, *, revealed: bool) -> Part:
    own, calls = question.seat, question.calls
    figures = [
        Figure(
            seat + 1,
            Paint.of(hat if revealed or seat > own else None),
            Paint.of(calls[seat]) if seat < own + revealed else None,
            lit=seat == own,
        )
        for seat, hat in enumerate(question.hats)
    ]
    alt = _("A line of {seats}. You are seat {seat}.", seats=len(figures), seat=own + 1)
    return hats.people(figures, alt, in_a_line=True)
