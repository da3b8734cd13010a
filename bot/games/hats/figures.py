"""Draws a deal, either as one seat knows it or revealed."""

from collections.abc import Sequence

from bot.games.hats.pictures import Figure, Paint, people
from bot.screens.parts import Picture
from puzzles.hats.game import ANSWERS, HatView, Played
from puzzles.hats.modes import Mode
from puzzles.hats.rules import PASS

LINES = ("shout", "whisper")


def example(mode: Mode, seats: int, colours: int) -> Picture:
    hats = [None, *(hat % colours for hat in (1, 2, 4, 3))][:seats]
    return _draw(mode, hats, [None] * len(hats), lit=0)


def known(view: HatView) -> Picture:
    seen = view.situation.seen if view.situation else {}
    lit = view.seat
    if lit is None and view.puzzle.rules.hears:
        lit = view.answers.index(None)
    return _draw(view.settings.mode, [*map(seen.get, range(view.seats))], view.answers, lit)


def revealed(mode: Mode, played: Played) -> Picture:
    return _draw(mode, played.hats, played.answers, lit=None)


def _draw(
    mode: Mode, hats: Sequence[int | None], answers: Sequence[int | None], lit: int | None
) -> Picture:
    figures, told = [], [f"A {'line' if mode in LINES else 'room'} of {len(hats)}."]
    for seat, (hat, answer) in enumerate(zip(hats, answers, strict=True)):
        right = None if hat is None or answer in (None, PASS) else hat == answer
        call = None if answer is None else Paint.of(answer)
        figures.append(Figure(seat + 1, Paint.of(hat), call, right, seat == lit))
        known_facts = [("wears", hat), ("answered", answer)]
        if facts := [f"{verb} {ANSWERS[what]}" for verb, what in known_facts if what is not None]:
            told.append(f"Seat {seat + 1} {' and '.join(facts)}.")
    return people(figures, " ".join(told), in_a_line=mode in LINES)
