"""The words for a puzzle that someone wrote. Each setting in tellings.py changes some of them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from bot.games.hats import formula_words
from bot.games.hats.colours import mark, own_hats, worded
from bot.games.hats.pictures import stand_ins
from bot.games.logic import formulas, quotes
from bot.screens import user_text, words
from puzzles.hats.catalogue import riddles
from puzzles.hats.knowledge.dialogue import Dialogue, Step
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.outline import Claim
from puzzles.hats.model.rules import Deal, in_a_line, in_a_ring, in_a_room
from puzzles.hats.text.validating import Puzzle
from puzzles.language import N_, _

MOST_HATS_IN_A_LABEL = 20


class Telling:
    setting: str | None = None
    emoji = "🎩"
    knows, doesnt_know = quotes.WORDS[Claim.KNOW], quotes.WORDS[Claim.DONT_KNOW]
    asks_one, asks_all = N_("Which hat does {name} have?"), N_("Which hat does each have?")

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.outline, self.rules = puzzle, puzzle.outline, puzzle.rules
        self.dialogue = Dialogue(puzzle)
        self.knowledge = self.dialogue.knowledge
        self.deck = self.knowledge.deck

    @cached_property
    def steps(self) -> list[Step]:
        return [*self.dialogue.steps(self.outline.statements)]

    @cached_property
    def names(self) -> list[str]:
        return [_("Seat {number}", number=seat + 1) for seat in range(self.outline.seats)]

    @property
    def title(self) -> str:
        return user_text.plain(self.outline.title) if self.outline.title else _("A riddle")

    def story(self) -> str | None:
        return user_text.plain(self.outline.story) if self.outline.story else None

    def facts(self) -> list[str]:
        """Says all that is known before anyone speaks."""
        hats = own_hats(self.outline) or [self.dealing()]
        hats += [*formula_words.numbering(self.outline, self.rules), *stand_ins(self.rules)]
        if self._each_knows_own and not any(self.rules.sees):
            return [*hats, _("Each knows their own hat, but sees no other."), *self.givens()]
        return [*hats, *self.sight(), *self.givens(), *self.told()]

    def reminder(self) -> list[str]:
        """Says what is needed beside a list of the possibilities."""
        return self.facts()

    def dealing(self) -> str:
        outline = self.outline
        if outline.dealer == "deals" or outline.cycles:
            if len(self.deck) > 12 or outline.seats > 4:
                return _("Everyone knows which deals of hats are possible.")
            deals = [f"({', '.join(map(self.hat, deal))})" for deal in self.deck]
            return _("From seat 1, the hats are {deals}.", deals=words.listed(deals, "or", most=12))
        if outline.dealer == "bag":
            pairs = zip(outline.amounts, outline.hats, strict=True)
            hats = [words.unbroken(f"{amount} × {self.hat(hat)}") for amount, hat in pairs]
            return _("The bag holds {hats}.", hats=words.listed(hats, most=12))
        low, high = min(outline.hats), max(outline.hats)
        if outline.numbered and high - low == len(outline.hats) - 1:
            return _("The numbers can be from {low} to {high}.", low=low, high=high)
        if outline.numbered:
            return _("Each number is {numbers}.", numbers=self.any_hat())
        return _("Each hat is {colours}.", colours=self.any_hat())

    def sight(self) -> list[str]:
        sees, seats = self.rules.sees, self.rules.seats
        if sees == in_a_room(seats):
            return [_("Each sees every hat but their own.")]
        if not any(sees):
            return [_("Nobody sees any hat.")]
        if seats > 3 and sees == in_a_line(seats):
            return [_("Each sees the hats of all higher seats.")]
        if seats > 4 and sees == in_a_ring(seats):
            return [_("They stand in a circle, and each sees only the two hats beside them.")]
        return [
            _("{name} sees {others}.", name=name, others=self._listed(seen))
            if seen
            else _("{name} sees nobody.", name=name)
            for name, seen in zip(self.names, sees, strict=True)
        ]

    def givens(self) -> list[str]:
        texts = (self.outline.with_capitals(given.text) for given in self.outline.givens)
        return [formulas.given(text, self.setting, self.names) for text in texts]

    @property
    def _each_knows_own(self) -> bool:
        told = self.outline.told
        subjects = sorted((seat, formula_words.seat_of(what.text) == seat) for seat, what in told)
        return subjects == [(seat, True) for seat in range(self.outline.seats)]

    def told(self) -> list[str]:
        if self._each_knows_own:
            return [_("Each is told their own hat.")]
        told = [(seat, self.outline.with_capitals(what.text)) for seat, what in self.outline.told]
        return [
            _("{name} is told their own hat.", name=self.names[seat])
            if formula_words.seat_of(text) == seat
            else formulas.told(text, self.names[seat], self.setting)
            for seat, text in told
        ]

    def said(self, number: int) -> str:
        """Adds "now" or "still" for someone whose ignorance has been spoken of already."""
        *earlier, statement = self.outline.statements[: number + 1]
        unsure = {s.speaker for s in earlier if s.claim is Claim.DONT_KNOW}
        unsure |= {s.other for s in earlier if s.claim is Claim.OTHER_DOESNT}
        is_again = bool({statement.speaker, None} & unsure)
        wordings = {
            Claim.KNOW: N_("Now I know.") if is_again else self.knows,
            Claim.DONT_KNOW: N_("I still don't know.") if is_again else self.doesnt_know,
        }
        if {statement.other, None} & unsure:
            wordings[Claim.OTHER_DOESNT] = N_("I know that {other} still doesn't know.")
        other = self.names[statement.other]
        quote = quotes.quote(
            self.outline, statement, other, wordings.get(statement.claim), self.setting
        )
        if statement.claim is Claim.NEWS:
            return f"📣 {quote}"
        who = _("All at once") if statement.speaker is None else self.names[statement.speaker]
        return _("**{name}:** “{quote}”", name=who, quote=quote)

    def question(self) -> str | None:
        asks = self.outline.asks
        if isinstance(asks, int):
            return _(self.asks_one, name=self.names[asks])
        return _(self.asks_all) if asks else None

    def choices(self) -> list[str]:
        """The choices are in the order of `riddles.choices_of`."""
        return [*map(self.answer, riddles.choices_of(self.puzzle))]

    def answer(self, answer: Deal) -> str:
        """An answer is one seat's hat, where only that is asked for, or else a whole deal."""
        if isinstance(self.outline.asks, int):
            return self.hat(answer[0])
        return self.in_full(answer)

    def in_full(self, deal: Deal) -> str:
        pairs = zip(self.names, deal, strict=True)
        # A seat's number must not run into its hat's.
        gap = ": " if self.outline.numbered and not self.setting else " "
        return words.listed([words.unbroken(f"{name}{gap}{self.hat(hat)}") for name, hat in pairs])

    def label(self, place: int) -> str:
        """Writes a deal briefly enough for a button."""
        deal = self.deck.at(place)
        marks = [mark(self.rules, hat) for hat in deal]
        cut = "…" * (len(marks) > MOST_HATS_IN_A_LABEL)
        return ("\xa0" if self.rules.has_colours else "·").join(marks[:MOST_HATS_IN_A_LABEL]) + cut

    def key(self) -> str | None:
        """Says how to read a label."""
        return _("In order: {names}.", names=self._listed(range(self.rules.seats)))

    def order(self) -> list[int]:
        """Sorts the places as a reader would."""
        return sorted(range(len(self.deck)), key=self.deck.at)

    def hat(self, hat: int) -> str:
        return words.unbroken(worded(self.rules.word(hat)))

    def any_hat(self) -> str:
        return words.listed([*map(self.hat, self.outline.hats)], "or", most=12)

    def suppose(self, seat: int, place: int) -> str:
        """Says all that the seat sees and is told on a deal."""
        name, deal = self.names[seat], self.deck.at(place)
        seen = [
            _("{hat} on {name}", hat=self.hat(deal[other]), name=self.names[other])
            for other in self.rules.sees[seat]
        ]
        values = self.values(seat, place)
        sights, told = words.listed(seen), words.listed(values)
        if seen and values:
            return _(
                "Suppose {name} sees {hats}, and is told {told}.", name=name, hats=sights, told=told
            )
        if seen:
            return _("Suppose {name} sees {hats}.", name=name, hats=sights)
        if values:
            return _("Suppose {name} is told {told}.", name=name, told=told)
        return _("{name} sees no hat, and is told nothing.", name=name)

    def values(self, seat: int, place: int) -> list[str]:
        told = [what.text for who, what in self.outline.told if who == seat]
        return [
            self.value(text, int(column[place]))
            for text, column in zip(told, self.deck.told.get(seat, ()), strict=True)
        ]

    def value(self, formula: str, number: int) -> str:
        is_a_hat = formula_words.seat_of(formula) is not None
        return self.hat(number) if is_a_hat else formulas.value(formula, number, self.setting)

    def options(self, seat: int, places: Numbers) -> list[str]:
        """Says what the seat is trying to find out, on each of these deals."""
        return [*map(self.hat, np.unique(self.deck.hats[seat, places]).tolist())]

    def _listed(self, seats: Sequence[int]) -> str:
        return words.listed([self.names[seat] for seat in seats])
