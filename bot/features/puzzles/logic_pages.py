"""Defines the builder's menus for a puzzle for logicians."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import dropwhile

from bot.features.puzzles.controls import Choice, Controls, Focus
from bot.games.hats import formula_words
from bot.games.logic.quotes import quote
from bot.screens.parts import MENU_SIZE
from puzzles.hats.model.outline import MOST_STATEMENTS, Claim, Expression, Outline, Statement
from puzzles.language import _

MOST_OTHERS = 11
"""Each other seat takes two options of a menu."""
MOST_HATS_SPOKEN_OF = 6

_OF_A_FACT = {
    "that": Claim.KNOW_THAT,
    "could": Claim.COULD_BE,
    "whether": Claim.KNOW_WHETHER,
    "wonder": Claim.DONT_KNOW_WHETHER,
}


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
        place = min(focus % MENU_SIZE, len(speakers) - 1)
        topics = _topics(outline, speakers[place])
        topic = min(focus // MENU_SIZE, len(topics) - 1)
        controls["speaker"] = Focus(_("Who speaks next"), labels, topic * MENU_SIZE)
        controls["topic"] = Focus(_("What it is about"), [*topics], place, MENU_SIZE)
        controls["say"] = _adding(outline, [*topics.values()][topic])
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
    kept = tuple(said for said in outline.statements if _last_seat(said) < seats)
    if isinstance(outline.asks, int) and outline.asks >= seats:
        outline = replace(outline, asks="all")
    return outline if kept == outline.statements else _saying(outline, kept)


def _last_seat(said: Statement) -> int:
    named = (int(seat) - 1 for seat in re.findall(r"hat\[([0-9]+)\]", said.about))
    return max(said.speaker or 0, said.other, *named)


def _topics(outline: Outline, speaker: int | None) -> dict[str, dict[str, Statement]]:
    """Each topic's label has what can be said of it, by the values of their options."""
    knowing = {
        "unsure": Statement(speaker, Claim.DONT_KNOW),
        "sure": Statement(speaker, Claim.KNOW),
    } | ({"knew": Statement(speaker, Claim.KNEW)} if outline.statements else {})
    hats = {
        "all": Statement(speaker, Claim.KNOW_ALL),
        "some": Statement(speaker, Claim.DONT_KNOW_ALL),
    }
    for other in [seat for seat in range(outline.seats) if seat != speaker][:MOST_OTHERS]:
        hat = f"hat[{other + 1}]"
        hats[f"tell{other + 1}"] = Statement(speaker, Claim.KNOW_VALUE, about=hat)
        hats[f"doubt{other + 1}"] = Statement(speaker, Claim.DONT_KNOW_VALUE, about=hat)
        if speaker is not None:
            knowing[f"unsure{other + 1}"] = Statement(speaker, Claim.OTHER_DOESNT, other)
            knowing[f"sure{other + 1}"] = Statement(speaker, Claim.OTHER_DOES, other)
    worn = outline.odds if speaker is None else outline.odds_by_seat[speaker]
    own = [outline.word(hat).lower() for hat, __ in worn[:MENU_SIZE]]
    topics = {
        _("About who knows their hat"): knowing,
        _("About which hat they wear"): {
            f"mine{place}": Statement(speaker, Claim.MY_HAT, about=word)
            for place, word in enumerate(own)
        },
        _("About the others' hats"): hats,
    }
    for fact in _facts(outline, speaker or 0, own[:MOST_HATS_SPOKEN_OF]):
        label = _("About whether {fact}", fact=formula_words.fact(outline.with_capitals(fact)))
        topics[label] = {
            value: Statement(speaker, claim, about=fact) for value, claim in _OF_A_FACT.items()
        } | {"news": Statement(None, Claim.NEWS, about=fact)}
    return topics


def _facts(outline: Outline, seat: int, own: list[str]) -> Iterator[str]:
    yield "max(hats) != min(hats)"
    if outline.numbered:
        middle = outline.seats * (outline.hats[0] + outline.hats[-1]) // 2
        yield from ("sum(hats) % 2 == 0", "prime(sum(hats))", f"sum(hats) >= {middle}")
    for word in [] if outline.numbered else [*outline.by_word][:MOST_HATS_SPOKEN_OF]:
        yield from (f"count(hats, {word}) >= 1", f"count(hats, {word}) == {outline.seats}")
    yield from (f"hat[{seat + 1}] == {word}" for word in own)


def _adding(outline: Outline, sayings: Mapping[str, Statement]) -> Choice:
    options = {
        value: (
            quote(outline, said, _("Seat {number}", number=said.other + 1)),
            _saying(outline, (*outline.statements, said)),
        )
        for value, said in sayings.items()
    }
    return Choice(_("Add what they say"), options)


def _saying(outline: Outline, said: Iterable[Statement]) -> Outline:
    """`I knew that` can't come first, and with nothing said or asked it would not be a riddle."""
    kept = tuple(dropwhile(lambda statement: statement.claim is Claim.KNEW, said))
    return replace(outline, statements=kept, asks="all" if outline.asks is None else outline.asks)
