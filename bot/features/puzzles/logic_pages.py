"""Defines the builder's menus for a puzzle for logicians."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import dropwhile

from bot.features.puzzles.controls import Choice, Controls, Focus
from bot.screens.parts import MENU_SIZE
from puzzles.hats.model.outline import MOST_STATEMENTS, Claim, Expression, Outline, Statement
from puzzles.language import _

MOST_OTHERS = 11
"""Each other seat takes two options of a menu."""


def kind(outline: Outline) -> Choice:
    bare = replace(outline, statements=(), asks=None, talks=False)
    logic = replace(bare, goal=None, is_win=True, may_pass=False, may_repeat=True)
    if outline.levels:
        logic = replace(logic, levels=0, hats=(0, 1), numbered=False)
    options = {
        "team": (_("A team, with a plan"), replace(bare, goal=Expression("right >= 1"))),
        "riddle": (_("Logicians: a riddle"), replace(logic, asks="all")),
        "talk": (_("Logicians: a talk, to play live"), replace(logic, talks=True, in_turn=True)),
    }
    now = "talk" if outline.talks else "riddle" if outline.is_for_logicians else "team"
    return Choice(_("Who it is for"), options | {now: (options[now][0], outline)})


def speaking(outline: Outline) -> Controls:
    if outline.talks:
        order = {
            "turn": (_("They speak in turn"), replace(outline, in_turn=True)),
            "once": (_("They all speak at once"), replace(outline, in_turn=False)),
        }
        return {"talk": Choice(_("When they speak"), order)}
    asks = {"all": (_("Ask for every hat"), replace(outline, asks="all"))} | {
        f"ask{seat + 1}": (
            _("Ask for seat {seat}'s hat", seat=seat + 1),
            replace(outline, asks=seat),
        )
        for seat in range(min(outline.seats, MENU_SIZE - 1))
    }
    return {"ask": Choice(_("What is asked"), asks)}


def statements(outline: Outline, focus: int) -> Controls:
    speakers = [*range(min(outline.seats, MENU_SIZE - 1)), None]
    labels = [
        _("All speak next, at once")
        if seat is None
        else _("Seat {seat} speaks next", seat=seat + 1)
        for seat in speakers
    ]
    said, controls = outline.statements, Controls()
    if len(said) < MOST_STATEMENTS:
        controls["speaker"] = Focus(_("Who speaks next"), labels)
        controls["say"] = _adding(outline, speakers[min(focus, len(speakers) - 1)])
    removals = {
        f"cut{place + 1}": (
            _("Remove statement {number}", number=place + 1),
            _saying(outline, (*said[:place], *said[place + 1 :])),
        )
        for place in range(len(said))[-MENU_SIZE:]
    }
    if removals:
        controls["cut"] = Choice(_("Remove a statement"), removals)
    return controls


def within(outline: Outline) -> Outline:
    """Drop what is said by, said of or asked about a seat that is no longer there."""
    if outline.talks or not outline.is_for_logicians:
        return outline
    seats = outline.seats
    kept = tuple(said for said in outline.statements if max(said.speaker or 0, said.other) < seats)
    if isinstance(outline.asks, int) and outline.asks >= seats:
        outline = replace(outline, asks="all")
    return outline if kept == outline.statements else _saying(outline, kept)


def _adding(outline: Outline, speaker: int | None) -> Choice:
    claims = {
        "unsure": (_("I don't know my hat."), Statement(speaker, Claim.DONT_KNOW)),
        "sure": (_("I know my hat."), Statement(speaker, Claim.KNOW)),
    }
    if outline.statements:
        claims["knew"] = (_("I knew that before you said it."), Statement(speaker, Claim.KNEW))
    others = [] if speaker is None else [seat for seat in range(outline.seats) if seat != speaker]
    for other in others[:MOST_OTHERS]:
        name = _("Seat {number}", number=other + 1)
        claims[f"unsure{other + 1}"] = (
            _("I know that {other} doesn't know.", other=name),
            Statement(speaker, Claim.OTHER_DOESNT, other),
        )
        claims[f"sure{other + 1}"] = (
            _("I know that {other} knows.", other=name),
            Statement(speaker, Claim.OTHER_DOES, other),
        )
    options = {
        value: (label, _saying(outline, (*outline.statements, statement)))
        for value, (label, statement) in claims.items()
    }
    return Choice(_("Add what they say"), options)


def _saying(outline: Outline, said: Iterable[Statement]) -> Outline:
    """`I knew that` can't come first, and with nothing said or asked it would not be a riddle."""
    kept = tuple(dropwhile(lambda statement: statement.claim is Claim.KNEW, said))
    return replace(outline, statements=kept, asks="all" if outline.asks is None else outline.asks)
