"""Works out a puzzle for logicians, and judges answers to it. All of it is for a worker."""

import re
from dataclasses import replace
from fractions import Fraction

from bot.features.puzzles.rules import Answer, Published
from bot.games.hats.colours import initial
from bot.games.logic import tellings
from bot.games.logic.telling import Telling
from bot.screens.parts import MENU_SIZE
from puzzles import PuzzleError
from puzzles.hats.colours import colour_name
from puzzles.hats.rules import Deal
from puzzles.language import _, ngettext
from puzzles.logic import dialogue, game, riddles
from puzzles.logic.dialogue import Verdict
from puzzles.logic.knowledge import Knowledge
from puzzles.puzzle.outline import Outline
from puzzles.puzzle.validating import Puzzle, read
from puzzles.typed import quoted

MOST_WORK_FOR_A_RIDDLE, MOST_WORK_FOR_A_TALK = 2 * 10**8, 10**7
"""Each is a couple of seconds."""
MOST_SEATS_IN_A_MENU = 4

_CLASSICS: dict[str, type[Telling]] = {"birthday": tellings.Date, "product": tellings.Sums}


def telling_of(published: Published) -> Telling:
    puzzle = read(published.rules)
    if puzzle.outline.asks is None and not puzzle.outline.talks:
        puzzle = replace(puzzle, outline=replace(puzzle.outline, asks="all"))
    return _CLASSICS.get(published.key, Telling)(puzzle)


def verdict(puzzle: Puzzle) -> Verdict:
    outline, deals = puzzle.outline, len(Knowledge(puzzle.rules).deck)
    said = outline.statements
    work = deals * sum(outline.seats if each.speaker is None else 1 for each in said)
    if deals * len(said) ** 2 <= dialogue.MOST_WORK_FOR_IDLE:
        work *= len(said) + 1
    if work > MOST_WORK_FOR_A_RIDDLE:
        raise PuzzleError(
            _("It is too large for me to work out. Use fewer seats, hats or statements.")
        )
    return dialogue.verdict(puzzle)


def solved(rules: str) -> Answer:
    """There is no plan, so all that is kept is whether it can be played."""
    puzzle = read(rules)
    can_play = (
        game.fits_a_table(puzzle) if puzzle.outline.talks else len(verdict(puzzle).answers) == 1
    )
    return Answer("", Fraction(0), Fraction(0), can_play)


def choices(telling: Telling) -> dict[str, str]:
    """Each answer's label, by how it is typed. Empty if they would not fit in a menu."""
    outline = telling.outline
    if not isinstance(outline.asks, int) and (
        len(telling.deck) > MENU_SIZE or outline.seats > MOST_SEATS_IN_A_MENU
    ):
        return {}
    found = riddles.choices_of(telling.puzzle)
    if len(found) > MENU_SIZE:
        return {}
    return {" ".join(map(outline.word, answer)): telling.answer(answer) for answer in found}


def as_answer(outline: Outline, typed: str) -> Deal:
    hats = {outline.word(hat): hat for hat in outline.hats}
    if not outline.numbered:
        hats |= {name(hat).lower(): hat for hat in outline.hats for name in (initial, colour_name)}
    names = [word for word in re.findall(r"\w+", typed.lower()) if word != "and"]
    wanted = 1 if isinstance(outline.asks, int) else outline.seats
    if len(names) != wanted or not hats.keys() >= {*names}:
        raise PuzzleError(
            ngettext(
                "I can't read {typed} as an answer. Type {n} of this puzzle's colours or numbers.",
                "I can't read {typed} as an answer. Type {n} of this puzzle's colours or numbers, "
                "in order, with spaces between.",
                wanted,
                typed=quoted(typed),
            )
        )
    return tuple(hats[name] for name in names)
