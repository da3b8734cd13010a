"""Draws a deal, either as one seat knows it or revealed."""

from collections.abc import Sequence

from bot.games.hats import colours
from bot.games.hats.pictures import (
    MOST_IN_A_ROW,
    MOST_ROWS_OF_PEOPLE,
    Figure,
    Paint,
    hats_only,
    people,
)
from bot.screens.game import Scene
from bot.screens.parts import Picture
from puzzles.hats.games.team import HatView, Played
from puzzles.hats.model.colours import in_words
from puzzles.hats.model.rules import PASS, Rules, Situation
from puzzles.language import _

SHOWN_BEHIND = 2


def is_crowd(scene: Scene) -> bool:
    """Each person's turn uploads two pictures, so a crowd's show only the seats nearby."""
    return len(scene.people) > MOST_IN_A_ROW * MOST_ROWS_OF_PEOPLE


def example(rules: Rules) -> Picture:
    seats = rules.seats
    if rules.deck is None:
        deal = tuple(rules.hats[seat * 2 // 3 % rules.colours] for seat in range(1, seats + 1))
    else:
        deal = rules.deck.at(len(rules.deck) // 2)
    viewer = max(range(seats), key=lambda seat: len(rules.sees[seat]))
    hats = [hat if seat in rules.sees[viewer] else None for seat, hat in enumerate(deal)]
    caption = _(
        "Only an example: what seat {seat} of {seats} might see", seat=viewer + 1, seats=seats
    )
    return _draw(rules, hats, [None] * seats, viewer, caption)


def known(view: HatView, *, nearby: bool) -> Picture:
    seen = view.situation.seen if view.situation else {}
    lit = view.seat
    if lit is None and view.rules.hears:
        lit = view.answers.index(None)
    hats = [*map(seen.get, range(view.seats))]
    if not nearby:
        return _draw(view.rules, hats, view.answers, lit)
    first = max(0, min((lit or 0) - SHOWN_BEHIND, view.seats - MOST_IN_A_ROW))
    shown = range(first, first + MOST_IN_A_ROW)
    caption = _(
        "Seats {first} to {last} of {seats}", first=first + 1, last=shown.stop, seats=view.seats
    )
    return _draw(view.rules, hats, view.answers, lit, caption, shown=shown)


def situation(rules: Rules, at: Situation) -> Picture:
    answers = [*at.heard, *[None] * (rules.seats - len(at.heard))]
    return _draw(rules, [*map(at.seen.get, range(rules.seats))], answers, at.seat)


def revealed(rules: Rules, played: Played, *, one_by_one: bool = False) -> Picture:
    caption = _("Does each answer match the hat?")
    if rules.score.levels:
        caption = _("Is there a black hat at each level named?")
    return _draw(rules, played.hats, played.answers, None, caption, reveal=one_by_one)


def _draw(
    rules: Rules,
    hats: Sequence[int | None],
    answers: Sequence[int | None],
    lit: int | None,
    caption: str = "",
    *,
    reveal: bool = False,
    shown: range | None = None,
) -> Picture:
    in_a_line = any(rules.sees) and all(
        min(seen, default=seat + 1) > seat for seat, seen in enumerate(rules.sees)
    )
    figures = []
    place = (
        _("A line of {seats}.", seats=len(hats))
        if in_a_line
        else _("A room of {seats}.", seats=len(hats))
    )
    told = [place, f"{caption}."] if shown else [caption, place]
    for index in shown or range(len(hats)):
        seat, hat, answer = index + 1, hats[index], answers[index]
        right = (
            None
            if hat is None or answer is None or answer == PASS
            else rules.score.is_right(hat, answer)
        )
        call = None if answer is None else Paint.said(rules, answer)
        worn = Paint.worn(rules, hat)
        figures.append(Figure(seat, worn, call, right, index == lit))
        if hat is not None:
            name = worn.mark if rules.numbered else in_words(rules.word(hat))
            told.append(_("Seat {seat} wears {colour}.", seat=seat, colour=name))
        if answer == PASS:
            told.append(_("Seat {seat} passed.", seat=seat))
        elif answer is not None:
            name = colours.answer(rules, answer) if rules.numbered else in_words(rules.word(answer))
            told.append(_("Seat {seat} said {colour}.", seat=seat, colour=name))
    alt = " ".join(told).strip()
    if shown:
        return hats_only(figures, len(shown), alt, caption=caption)
    return people(figures, alt, in_a_line=in_a_line, caption=caption, reveal=reveal)
