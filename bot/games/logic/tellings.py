"""Each generated setting's own words."""

from datetime import date
from functools import cached_property
from itertools import groupby

from babel.dates import format_skeleton

from bot.games.logic import formulas
from bot.games.logic.telling import Telling
from bot.screens import words
from puzzles import language
from puzzles.hats.catalogue.riddles import Riddle
from puzzles.hats.catalogue.settings import SETTINGS
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.rules import Deal
from puzzles.hats.text import stored
from puzzles.language import N_, _, pgettext

SUITS = "♠♥♣♦"
_AS_TEXT = "\ufe0e"
"""As an emoji, a black suit is lost on a dark theme."""
_LEAP_YEAR = 2000


class _Generated(Telling):
    setting: str

    @cached_property
    def names(self) -> list[str]:
        return [_("Ada"), _("Ben"), _("Cleo")][: self.outline.seats]

    @property
    def title(self) -> str:
        return _(SETTINGS[self.setting].title)

    def story(self) -> str:
        return _(SETTINGS[self.setting].story)


class Bag(_Generated):
    setting = "bag"

    def givens(self) -> list[str]:
        clues = " ".join(super().givens())
        return [_("They are all told: {facts}", facts=clues)] if clues else []


class Foreheads(_Generated):
    setting, emoji = "foreheads", "🔢"
    knows, doesnt_know = N_("I know my number."), N_("I don't know my number.")
    asks_all = N_("What is each one's number?")

    def story(self) -> str:
        return _(
            "{names} each have a number on their forehead, and can read all but their own.",
            names=words.listed(self.names),
        )

    def facts(self) -> list[str]:
        return [self.dealing(), *self.givens()]

    def reminder(self) -> list[str]:
        return [self.story(), *self.facts()]


class Island(_Generated):
    setting, emoji = "island", "🏝️"
    knows, doesnt_know = N_("I know my eye colour."), N_("I don't know my eye colour.")
    asks_one = N_("What colour are {name}'s eyes?")
    asks_all = N_("What colour are each one's eyes?")

    def story(self) -> str:
        return _(
            "{names} each have {colours} eyes, and see all but their own.",
            names=words.listed(self.names),
            colours=self.any_hat(),
        )

    def facts(self) -> list[str]:
        return [_("A stranger announces: {facts}", facts=" ".join(self.givens()))]

    def reminder(self) -> list[str]:
        return [self.story(), *self.facts()]


class _OneSecret(_Generated):
    """Whoever knows their own half knows the whole, so that is what they speak of."""

    def label(self, place: int) -> str:
        return self.in_full(self.deck.at(place))

    def key(self) -> None:
        return None

    def options(self, seat: int, places: Numbers) -> list[str]:
        return [*map(self.label, places.tolist())]


class Sums(_OneSecret):
    setting, emoji = "sums", "🧮"
    knows, doesnt_know = N_("I know the numbers."), N_("I don't know the numbers.")
    asks_all = N_("What are the two numbers?")

    def story(self) -> str:
        return _("Two whole numbers are hidden. Each friend is told one fact in private.")

    def sight(self) -> list[str]:
        return []

    def in_full(self, deal: Deal) -> str:
        return words.unbroken(f"{deal[0]} & {deal[1]}")


class Grid(_OneSecret):
    """A deal is a column and a row. The first seat is told the row, and the second the column."""

    def column(self, number: int) -> str:
        return str(number)

    def row(self, number: int) -> str:
        raise NotImplementedError

    def order(self) -> list[int]:
        return sorted(range(len(self.deck)), key=lambda place: self.deck.at(place)[::-1])

    def facts(self) -> list[str]:
        rows = groupby(map(self.deck.at, self.order()), key=lambda deal: deal[1])
        listed = (
            f"**{self.row(row)}** {', '.join(self.column(deal[0]) for deal in deals)}"
            for row, deals in rows
        )
        return [words.dotted(*map(words.unbroken, listed))]

    def reminder(self) -> list[str]:
        return [self.story()]

    def suppose(self, seat: int, place: int) -> str:
        column, row = self.deck.at(place)
        told = self.column(column) if seat else self.row(row)
        return _("Suppose {name} is told {told}.", name=self.names[seat], told=told)


class Date(Grid):
    setting, emoji = "date", "🎂"
    knows, doesnt_know = N_("I know the date."), N_("I don't know the date.")
    asks_all = N_("When is the birthday?")

    def story(self) -> str:
        return _(
            "A birthday is one of these dates. {first} is told only its month, and {second} only "
            "its day.",
            first=self.names[0],
            second=self.names[1],
        )

    def row(self, number: int) -> str:
        return formulas.month(number)

    def in_full(self, deal: Deal) -> str:
        day = date(_LEAP_YEAR, deal[1], deal[0])
        return words.unbroken(format_skeleton("MMMd", day, locale=language.current().code))


class Card(Grid):
    setting, emoji = "card", "🃏"
    knows, doesnt_know = N_("I know the card."), N_("I don't know the card.")
    asks_all = N_("Which card is it?")

    def story(self) -> str:
        return _(
            "One of these cards is drawn. {first} is told only its suit, and {second} only its "
            "number or letter.",
            first=self.names[0],
            second=self.names[1],
        )

    def column(self, number: int) -> str:
        letters = {
            1: pgettext("ace", "A"),
            11: pgettext("jack", "J"),
            12: pgettext("queen", "Q"),
            13: pgettext("king", "K"),
        }
        return letters.get(number, str(number))

    def row(self, number: int) -> str:
        return (_("spades"), _("hearts"), _("clubs"), _("diamonds"))[number - 1]

    def in_full(self, deal: Deal) -> str:
        return f"{self.column(deal[0])}{SUITS[deal[1] - 1]}{_AS_TEXT}"


_BY_SETTING = {each.setting: each for each in (Bag, Foreheads, Island, Sums, Date, Card)}


def of_riddle(riddle: Riddle) -> Telling:
    return _BY_SETTING[riddle.setting](stored.read(riddle.text))
