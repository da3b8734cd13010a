"""Makes a fresh riddle from a seed, by searching for statements that leave one answer.

The search keeps a set of deals as the bits of an integer, which is far quicker than numpy for so
few. dialogue.py then checks what it finds.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, reduce
from itertools import permutations, product
from operator import or_

from puzzles.chance import Draws
from puzzles.errors import PuzzleError, require_between
from puzzles.hats.catalogue import guesses
from puzzles.hats.catalogue.guesses import Guess
from puzzles.hats.catalogue.settings import SETTINGS, Setting
from puzzles.hats.knowledge import dialogue
from puzzles.hats.knowledge.dialogue import Stance
from puzzles.hats.model.outline import Claim, Outline, Statement
from puzzles.hats.text import formulas
from puzzles.hats.text.validating import Puzzle, validated
from puzzles.language import _

_OF_ONESELF = (Claim.KNOW, Claim.DONT_KNOW)
_OF_OTHERS = (Claim.OTHER_DOESNT, Claim.KNEW)
_OF_FACTS = (Claim.KNOW_WHETHER, Claim.DONT_KNOW_WHETHER, Claim.KNOW_THAT, Claim.COULD_BE)
_SELDOM_FIT = (Claim.KNEW, Claim.OTHER_DOES, Claim.DONT_KNOW_WHETHER, Claim.OTHER_DOES)
_EVERY_FORM = (*_OF_ONESELF, *_OF_OTHERS, *_OF_FACTS, *_SELDOM_FIT)
FORMS_IN_A_RIDDLE, FACTS_IN_A_RIDDLE = 4, 3
"""A riddle draws a third of its level's forms to choose from, so that none is in most riddles."""


@dataclass(frozen=True)
class Level:
    statements: int
    most_deals: int
    forms: tuple[Claim, ...]
    without: str = ""
    """This setting has so few such riddles that their answers could be guessed."""


LEVELS = {
    1: Level(2, 9, _OF_ONESELF, without="sums"),
    2: Level(3, 11, _OF_ONESELF, without="sums"),
    3: Level(3, 14, _OF_ONESELF + _OF_OTHERS),
    4: Level(4, 17, _EVERY_FORM),
    5: Level(5, 20, _EVERY_FORM),
}
FEWEST_DEALS, FEWEST_CHOICES = 5, 3
DECKS_FOR_A_SETTING = 40
MOST_POSITIONS = 300
"""The search of one deck stops after so many positions."""

_HOLDS: dict[Stance, Callable[[int, int], object]] = {
    Stance.SETTLED: lambda yes, no: not (yes and no),
    Stance.OPEN: lambda yes, no: yes and no,
    Stance.ALWAYS_TRUE: lambda yes, no: not no,
    Stance.SOMETIMES_TRUE: lambda yes, no: yes,
}
"""Each is given the deals that a speaker allows for, on which a fact is true and is false."""


def generate(seed: str, level: int) -> Outline:
    require_between(_("The level"), level, 1, len(LEVELS))
    draws, wanted = Draws(seed, f"riddle {level}"), LEVELS[level]
    while True:
        setting = SETTINGS[draws.choice([name for name in SETTINGS if name != wanted.without])]
        forms = replace(wanted, forms=tuple(draws.shuffled(wanted.forms, FORMS_IN_A_RIDDLE)))
        for __ in range(DECKS_FOR_A_SETTING):
            # A setting may deal a deck that no deal fits.
            with suppress(PuzzleError):
                puzzle = validated(setting.outline(draws, wanted.most_deals))
                if found := _with_statements(puzzle, setting, forms, draws):
                    return found


def _with_statements(
    puzzle: Puzzle, setting: Setting, level: Level, draws: Draws
) -> Outline | None:
    deals = len(puzzle.rules.deck or ())
    # A third seat is as much work as two more deals, which a beginner feels.
    most = level.most_deals - 2 * (puzzle.rules.seats > 2 and {*level.forms} == {*_OF_ONESELF})
    if not max(FEWEST_DEALS, level.most_deals // 2) <= deals <= most:
        return None
    search = _Search(puzzle, level, _facts(puzzle, setting, level, draws), draws)
    if len(search.choices) < FEWEST_CHOICES:
        return None
    # Drawing the answer first keeps it from favouring the deals that most dialogues lead to.
    by_answer = defaultdict(list)
    for statements, left in search.dialogues():
        by_answer[search.answers(left)[0]].append(statements)
    if not by_answer:
        return None
    puzzle = _without_empty_clues(puzzle)
    answers = _hard_to_guess([*by_answer], puzzle, setting.too_often, draws)
    if not answers:
        return None
    outline = replace(puzzle.outline, statements=draws.choice(by_answer[draws.choice(answers)]))
    verdict = dialogue.verdict(replace(puzzle, outline=outline))
    assert len(verdict.answers) == 1
    assert not verdict.idle
    return outline


def _facts(puzzle: Puzzle, setting: Setting, level: Level, draws: Draws) -> dict[str, int]:
    """Returns some facts to speak of, each with the deals on which it holds."""
    deck = puzzle.rules.deck
    if deck is None or {*level.forms}.isdisjoint(_OF_FACTS):
        return {}
    return {
        fact: sum(1 << int(n) for n in formulas.holds(fact, puzzle.outline, deck).nonzero()[0])
        for fact in draws.shuffled(setting.facts(puzzle.outline), FACTS_IN_A_RIDDLE)
    }


def _without_empty_clues(puzzle: Puzzle) -> Puzzle:
    """Drops each clue that rules out no deal, given the rest."""
    for clue in puzzle.outline.givens:
        rest = tuple(other for other in puzzle.outline.givens if other is not clue)
        shorter = validated(replace(puzzle.outline, givens=rest))
        if len(shorter.rules.deck or ()) == len(puzzle.rules.deck or ()):
            puzzle = shorter
    return puzzle


def _hard_to_guess(
    answers: list[int], puzzle: Puzzle, too_often: Mapping[Guess, int], draws: Draws
) -> list[int]:
    """Drops some riddles that a guess would solve, so that guessing does no better than luck."""
    asks, deals = puzzle.outline.asks, puzzle.rules.deck or ()
    asked = [(deal[asks],) if isinstance(asks, int) else deal for deal in deals]
    clues = " ".join(clue.text for clue in puzzle.outline.givens)
    mentions = Counter({hat: clues.count(name) for name, hat in puzzle.rules.by_name.items()})
    rarities = guesses.rarities(asked, mentions, too_often)
    return [answer for answer in answers if not draws.below(rarities[answer.bit_length() - 1])]


class _Search:
    def __init__(
        self, puzzle: Puzzle, level: Level, facts: Mapping[str, int], draws: Draws
    ) -> None:
        rules, self._level, self._facts, self._positions = puzzle.rules, level, facts, 0
        deals, seats = list(rules.deck or ()), range(rules.seats)
        self._everything: int = 2 ** len(deals) - 1
        self._views: list[list[tuple[int, list[int]]]] = []
        """Each view of each seat has its deals, and those again by the seat's own hat."""
        for seat in seats:
            by_view: dict[object, dict[int, int]] = defaultdict(lambda: defaultdict(int))
            for place, deal in enumerate(deals):
                told = (
                    (column[place] for column in rules.deck.told.get(seat, ()))
                    if rules.deck
                    else ()
                )
                by_view[*(deal[other] for other in rules.sees[seat]), *told][deal[seat]] |= (
                    1 << place
                )
            self._views.append(
                [(sum(hats.values()), [*hats.values()]) for hats in by_view.values()]
            )
        asks, by_answer = puzzle.outline.asks, defaultdict[object, int](int)
        for place, deal in enumerate(deals):
            by_answer[deal[asks] if isinstance(asks, int) else deal] |= 1 << place
        self.choices = [*by_answer.values()]
        """Each answer has the deals that give it."""
        self._knows = cache(self._knowing)
        every = [Statement(seat, claim) for seat in seats for claim in (*_OF_ONESELF, Claim.KNEW)]
        every += [Statement(None, Claim.DONT_KNOW)] * (rules.seats > 2)
        for claim in Claim.OTHER_DOESNT, Claim.OTHER_DOES:
            every += [Statement(a, claim, b) for a, b in permutations(seats, 2)]
        every += [
            Statement(*each, about=fact) for each in product(seats, _OF_FACTS) for fact in facts
        ]
        # Someone who is told a fact would not speak of it as a matter for thought.
        every = [said for said in every if not said.about or self._may_doubt(said)]
        # The search stops early, so a fixed order would favour the first forms.
        self._statements = draws.shuffled(each for each in every if each.claim in level.forms)

    def _may_doubt(self, said: Statement) -> bool:
        return bool(self._after(replace(said, claim=Claim.DONT_KNOW_WHETHER), 0, self._everything))

    def answers(self, left: int) -> list[int]:
        return [choice for choice in self.choices if choice & left]

    def dialogues(self) -> Iterator[tuple[tuple[Statement, ...], int]]:
        return self._from((), 0, self._everything)

    def _from(
        self, said: tuple[Statement, ...], before: int, left: int
    ) -> Iterator[tuple[tuple[Statement, ...], int]]:
        self._positions += 1
        to_go = self._level.statements - len(said)
        if not to_go:
            shorter = ((*said[:n], *said[n + 1 :]) for n in range(len(said)))
            if len(self.answers(left)) == 1 and all(
                len(self.answers(self._played(rest))) != 1 for rest in shorter
            ):
                yield said, left
        elif (
            len(self.answers(left)) > 1
            and left.bit_count() > to_go
            and self._positions < MOST_POSITIONS
        ):
            for statement in self._statements:
                if _follows(said, statement) and (
                    after := self._after(statement, before, left)
                ) not in (0, left):
                    yield from self._from((*said, statement), left, after)

    def _played(self, statements: Sequence[Statement]) -> int:
        before, left = self._everything, self._everything
        for statement in statements:
            before, left = left, self._after(statement, before, left)
        return left

    def _after(self, said: Statement, before: int, left: int) -> int:
        if said.speaker is None:
            seats = range(len(self._views))
            known: int = reduce(or_, (self._knows(seat, left) for seat in seats))
            return left & ~known
        if said.claim in (Claim.KNOW, Claim.DONT_KNOW):
            knows = self._knows(said.speaker, left)
            return knows if said.claim is Claim.KNOW else left & ~knows
        views = [view & left for view, __ in self._views[said.speaker]]
        if said.claim is Claim.KNEW:
            views, true = [view & before for view, __ in self._views[said.speaker]], left
        elif said.about:
            true = self._facts[said.about]
        else:
            true = self._knows(said.other, left) ^ (-1 if said.claim is Claim.OTHER_DOESNT else 0)
        holds = _HOLDS[dialogue.STANCES[said.claim]]
        return left & sum(view for view in views if holds(view & true, view & ~true))

    def _knowing(self, seat: int, left: int) -> int:
        views = self._views[seat]
        return left & sum(
            view for view, hats in views if sum(bool(hat & left) for hat in hats) == 1
        )


def _follows(said: Sequence[Statement], statement: Statement) -> bool:
    """Tells whether a statement would sound natural next."""
    if statement.claim is Claim.KNEW:
        return (
            bool(said)
            and said[-1].claim is Claim.DONT_KNOW
            and said[-1].speaker not in (None, statement.speaker)
        )
    return statement.speaker is None or statement not in said[-1:]
