"""Works out a puzzle for logicians, and judges answers to it. All of it is for a worker."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from bot.features.puzzles.rules import Answer, Draft, Published
from bot.games.hats.colours import initial
from bot.games.logic import tellings
from bot.games.logic.telling import Telling
from bot.screens.parts import MENU_SIZE
from puzzles import PuzzleError
from puzzles.colour_words import HATS, anglicised
from puzzles.hats.catalogue import riddles
from puzzles.hats.games import talk
from puzzles.hats.knowledge import dialogue, settling
from puzzles.hats.knowledge.dialogue import Verdict
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model.colours import COLOURS, read_hats
from puzzles.hats.model.outline import Outline
from puzzles.hats.model.rules import Deal
from puzzles.hats.text import stored
from puzzles.hats.text.validating import Puzzle
from puzzles.language import _, ngettext
from puzzles.typed import in_digits, quoted, tidy

MOST_WORK_FOR_A_RIDDLE, MOST_WORK_FOR_A_TALK = 2 * 10**8, 10**7
"""Each limit is a couple of seconds of work."""
MOST_SEATS_IN_A_MENU = 4

_SEAT = re.compile(r"\bseat ?(\d{1,3})\b")
_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+(?:'\w+)?|[⚫⚪⬛⬜🔴🔵🟠-🟫]")
_FILLERS = {"and", "then", "the", "they", "they're", "it", "it's", "its", "is", "are", "has"}
_FILLERS |= {"answer", "hat", "hats", "number", "numbers", "i", "think"}

_CLASSICS: dict[str, type[Telling]] = {"birthday": tellings.Date, "product": tellings.Sums}


def telling_of(published: Published) -> Telling:
    return told(published.key, published.rules)


def told(key: str, rules: str) -> Telling:
    puzzle = stored.read(rules)
    if puzzle.outline.asks is None and not puzzle.outline.talks:
        puzzle = Puzzle(replace(puzzle.outline, asks="all"))
    return _CLASSICS.get(key, Telling)(puzzle)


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
    puzzle = stored.read(rules)
    can_play = (
        talk.fits_a_table(puzzle) if puzzle.outline.talks else len(verdict(puzzle).answers) == 1
    )
    return Answer("", Fraction(0), Fraction(0), can_play)


def settled(draft: Draft) -> Draft:
    """Add the statement that was offered. From an old button, there may be none to add."""
    outline = draft.outline
    if outline.talks or not outline.is_for_logicians:
        return draft
    puzzle = Puzzle(outline)
    found = settling.settled(puzzle) if len(verdict(puzzle).answers) > 1 else None
    return draft.with_outline(found) if found else draft


def choices(telling: Telling) -> dict[str, str]:
    """Label each answer, by how it is typed. Return none if they would not fit in a menu."""
    outline = telling.outline
    if not isinstance(outline.asks, int) and (
        len(telling.deck) > MENU_SIZE or outline.seats > MOST_SEATS_IN_A_MENU
    ):
        return {}
    found = riddles.choices_of(telling.puzzle)
    if len(found) > MENU_SIZE:
        return {}
    return {" ".join(map(outline.word, answer)): telling.answer(answer) for answer in found}


def as_answer(outline: Outline, typed: str, *, in_any_order: bool = False) -> Deal:
    asked = [outline.asks] if isinstance(outline.asks, int) else [*range(outline.seats)]
    text, wanted = in_digits(tidy(typed, len(typed), "")).lower(), len(asked)
    # Seats in another order stay in the text, so that it is refused and not misread.
    if [int(seat) - 1 for seat in _SEAT.findall(text)] == asked:
        text = _SEAT.sub(" ", text)
    answer = _hats_in(outline, text)
    if len(answer) != wanted or not {*outline.hats} >= {*answer}:
        raise PuzzleError(
            ngettext(
                "I can't read {typed} as an answer. Type {n} of this puzzle's colours or numbers.",
                "I can't read {typed} as an answer. Type {n} of this puzzle's colours or numbers, "
                "in order, with spaces between.",
                wanted,
                typed=quoted(typed),
            )
        )
    return tuple(sorted(answer) if in_any_order else answer)


def _hats_in(outline: Outline, text: str) -> list[int]:
    """Return no hats if any word is not one."""
    hats = {outline.word(hat).lower(): hat for hat in outline.hats}
    usual = {COLOURS.index(word): hat for word, hat in hats.items() if word in COLOURS}
    hats = {initial(colour).lower(): hat for colour, hat in usual.items()} | hats
    words = _WORD.findall(anglicised(text, HATS))
    names = [word for word in words if word in hats or word not in _FILLERS]
    if hats.keys() >= {*names}:
        return [hats[name] for name in names]
    if not outline.numbered and not re.search(r"\d", text):
        with suppress(PuzzleError, KeyError):
            return [usual[colour] for colour in read_hats(" ".join(names))]
    return []
