"""The people at the table, and what they have said."""

from collections.abc import Collection
from itertools import groupby

from bot.games.hats.pictures import Figure, Paint, people
from bot.games.logic.telling import Telling
from bot.screens import words
from bot.screens.parts import Picture
from puzzles.hats.games.talk import TalkView
from puzzles.hats.model.rules import in_a_line
from puzzles.language import _, ngettext


def table(view: TalkView, telling: Telling, lit: Collection[int | None] = ()) -> Picture:
    """Draws the table with only the hats that the view has."""
    seats = len(view.hats)
    figures = [
        Figure(seat + 1, Paint.worn(telling.rules, hat), lit=seat in lit)
        for seat, hat in enumerate(view.hats)
    ]
    hats = ", ".join("?" if hat is None else telling.hat(hat) for hat in view.hats)
    alt = _("The hats, from seat 1: {hats}", hats=hats)
    return people(figures, alt, in_a_line=telling.rules.sees == in_a_line(seats))


def transcript(view: TalkView, telling: Telling) -> str:
    lines = []
    for number, turns in groupby(view.heard, key=lambda said: said.round):
        remarks = []
        for hat, alike in groupby(turns, key=lambda said: said.hat):
            seats = [said.seat for said in alike]
            n = len(seats)
            who = words.seats(seats) if n > 1 else words.unbroken(words.seats(seats))
            remarks.append(
                ngettext("{seats} doesn't know", "{seats} don't know", n, seats=who)
                if hat is None
                else ngettext(
                    "{seats} says {hat}", "{seats} say {hat}", n, seats=who, hat=telling.hat(hat)
                )
            )
        lines.append(_("> **Round {round}:** {said}", round=number, said=words.dotted(*remarks)))
    return words.lines(*lines)
