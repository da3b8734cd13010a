"""Lays a puzzle out as arrays: what each seat can tell apart, and what each answer earns."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzles.hats.model import dealing
from puzzles.hats.model.deck import Deck, Numbers, group
from puzzles.hats.model.rules import PASS, Rules
from puzzles.hats.plans.classics import Outcomes

MOST_CELLS = 2**22
"""The solver lists a puzzle only if seats times deals times answers is within this."""
MOST_SITUATIONS = 200_000
"""This limits a plan's tables, which also hold runs of answers that never come up."""

Tables = list[Numbers]
"""A seat's table gives, for each of its situations, its answer's place in `rules.answers`."""


@dataclass(frozen=True)
class Cases:
    rules: Rules
    deck: Deck
    views: Numbers
    """For each seat and deal, a view numbers all that the seat sees and is told, from 0."""
    right: NDArray[np.bool_]
    """This says whether an answer is right, by seat, deal and answer."""
    by_counts: bool = False
    """A view is only how many hats of each colour are seen, and not who wears them."""
    is_part: bool = False
    """These are the first seats of a larger puzzle, in which the rest pass."""

    @classmethod
    def of(cls, rules: Rules) -> "Cases | None":
        """Returns None for a puzzle that is too large to list."""
        deals = len(rules.deck) if rules.deck else rules.colours**rules.seats
        if deals * rules.seats * len(rules.answers) > MOST_CELLS:
            return None
        deck = rules.deck or dealing.one_by_one(rules.hats, (1,) * rules.colours, rules.seats)
        views = [group(deck.known_to(seat, seen), deals) for seat, seen in enumerate(rules.sees)]
        hats, answers = deck.hats[:, :, None], np.array(rules.answers)
        right = hats >> answers & 1 == 1 if rules.score.levels else hats == answers
        return cls(rules, deck, np.array(views), right & (answers != PASS))

    @classmethod
    def of_first(cls, seats: int, rules: Rules) -> "Cases | None":
        """Returns the puzzle of the first few seats, who ignore the rest and all that is told."""
        sees = tuple(tuple(other for other in seen if other < seats) for seen in rules.sees[:seats])
        if deck := rules.deck:
            deals = group(deck.hats[:seats], len(deck))
            firsts, weights = (
                np.unique(deals, return_index=True)[1],
                np.bincount(deals, deck.weights),
            )
            deck = Deck(deck.hats[:seats, firsts], weights.astype(np.int64))
        cases = cls.of(replace(rules, sees=sees, deck=deck))
        return cases and replace(cases, is_part=True)

    def counting(self) -> "Cases":
        """Returns a smaller puzzle, whose plans only count colours and so can be read."""
        deck, views = self.deck, []
        for seat, seen in enumerate(self.rules.sees):
            counts = [(deck.hats[[*seen]] == hat).sum(axis=0) for hat in self.rules.hats]
            views.append(group([*counts, *deck.told.get(seat, ())], len(deck)))
        return replace(self, views=np.array(views), by_counts=True)

    @property
    def answers(self) -> int:
        return len(self.rules.answers)

    @property
    def total(self) -> int:
        return int(self.deck.weights.sum())

    @cached_property
    def wrong(self) -> NDArray[np.bool_]:
        wrong: NDArray[np.bool_] = ~self.right & (np.array(self.rules.answers) != PASS)
        return wrong

    @cached_property
    def steps(self) -> Numbers:
        """Steps go by seat, deal and answer. Their sum over the seats is a place in `scores`."""
        return self.right * np.int64(self.rules.seats + 1) + self.wrong

    @cached_property
    def scores(self) -> Numbers:
        size = self.rules.seats + 1
        scores = np.zeros(size * size, np.int64)
        for right, wrong in self.rules.counts:
            scores[right * size + wrong] = self.rules.score.for_count(right, wrong)
        return scores

    @cached_property
    def sizes(self) -> list[int]:
        """A seat has a situation for each view and each run of answers that it might hear."""
        return [
            (int(views.max()) + 1) * self.histories(seat) for seat, views in enumerate(self.views)
        ]

    @cached_property
    def rivals(self) -> Numbers | None:
        """For each seat and deal, this is the deal that looks the same with another hat, or -1.

        In "one right and none wrong", a seat wins a deal by giving up its rival. This is None for
        any other goal, and where a deal may have several rivals.
        """
        rules, score = self.rules, self.rules.score
        if (
            not (rules.may_pass and score.none_wrong and score.at_least == 1)
            or score.levels
            or rules.hears
        ):
            return None
        deals, found = np.arange(len(self.deck)), []
        for views, hats in zip(self.views, self.deck.hats, strict=True):
            guesses = group([views, hats], len(deals))
            others = np.bincount(views)[views] - np.bincount(guesses)[guesses]
            if others.max() > 1:
                return None
            # The numbers of all that look the same add up to the rival's and those of this hat.
            rival = np.bincount(views, deals)[views] - np.bincount(guesses, deals)[guesses]
            found.append(np.where(others == 1, rival, -1))
        return np.array(found, np.int64)

    def histories(self, seat: int) -> int:
        return self.answers**seat if self.rules.hears else 1

    def play(self, tables: Tables) -> tuple[Numbers, Numbers]:
        """Returns each seat's situation on each deal, and its answer."""
        heard, situations, said = np.zeros(len(self.deck), np.int64), [], []
        for seat, table in enumerate(tables):
            situations.append(self.views[seat] * self.histories(seat) + heard)
            said.append(table[situations[-1]])
            if self.rules.hears:
                heard = heard * self.answers + said[-1]
        return np.array(situations), np.array(said)

    def outcomes(self, said: Numbers) -> Outcomes:
        steps = np.take_along_axis(self.steps, said[:, :, None], 2).sum(axis=(0, 2))
        weights = np.zeros(len(self.scores), np.int64)
        np.add.at(weights, steps, self.deck.weights)
        counts = (divmod(step, self.rules.seats + 1) for step in range(len(weights)))
        return Outcomes({count: int(n) for count, n in zip(counts, weights, strict=True) if n})

    def with_more_passes(self, tables: Tables) -> Tables:
        """Puts a pass into the plan wherever that loses no points and adds no guesses."""
        if not self.rules.may_pass:
            return tables
        tables = [*tables]
        # A later seat goes first, since it is heard by fewer.
        for seat in reversed(range(self.rules.seats)):
            silent = [*tables]
            silent[seat] = np.full_like(tables[seat], self.answers - 1)
            gains = np.zeros((2, len(tables[seat])), np.int64)
            for plan, sign in ((silent, 1), (tables, -1)):
                situations, said = self.play(plan)
                steps = np.take_along_axis(self.steps, said[:, :, None], 2).sum(axis=(0, 2))
                passes = (said == self.answers - 1).sum(axis=0)
                for gain, cells in zip(gains, (self.scores[steps], passes), strict=True):
                    np.add.at(gain, situations[seat], sign * cells * self.deck.weights)
            points, passes = gains
            is_safe = (points > 0) | (points == 0) & (passes >= 0)
            tables[seat] = np.where(is_safe, silent[seat], tables[seat])
        return tables

    def winning(self, is_won: NDArray[np.bool_]) -> Tables:
        """A seat speaks only if it wears the same hat on all the deals to be won that fit."""
        fitting = (
            self.weight_by_view(seat, right & is_won[:, None]) > 0
            for seat, right in enumerate(self.right)
        )
        return [np.where(f.sum(axis=1) == 1, f.argmax(axis=1), self.answers - 1) for f in fitting]

    def likeliest(self) -> Tables:
        """Each seat says the hat that it most likely wears, whatever it has heard."""
        return [
            self.weight_by_view(seat, right).argmax(axis=1).repeat(self.histories(seat))
            for seat, right in enumerate(self.right)
        ]

    def weight_by_view(self, seat: int, cells: NDArray[np.integer | np.bool_]) -> Numbers:
        """Returns the weighted total of a seat's cells, by view and answer."""
        totals = np.zeros((self.views[seat].max() + 1, self.answers), np.int64)
        np.add.at(totals, self.views[seat], cells * self.deck.weights[:, None])
        return totals
