"""Shows Penney's game on a deck of cards: its duel, its odds and its pictures."""

from collections.abc import Sequence
from fractions import Fraction

from bot.games.duel.board import bot_level, picking_rules
from bot.games.penney import pictures
from bot.games.penney.board import PenneyScreen
from bot.screens import numbers, words
from bot.screens.game import NextUp, Scene
from bot.screens.parts import Part, Picture, Screen
from bot.screens.pictures import charts, palette
from puzzles.duel.board import Odds
from puzzles.duel.game import Finish
from puzzles.language import N_, _, ngettext
from puzzles.penney import cards
from puzzles.penney.coin import FAIR
from puzzles.penney.game import CoinBoard, Penney, PenneyCards, PenneySettings
from puzzles.penney.odds import chances

HOW = N_(
    "I turn over a shuffled deck of 26 red (R) and 26 black (B) cards. When a run such as RBR "
    "turns up, its player takes those cards as a **trick**, and we start afresh. Most tricks wins."
)
IDEA = N_(
    "One deck holds several races, so luck has time to even out, and a small edge in each adds up."
)


class CardScreen(PenneyScreen):
    game = PenneyCards()
    emoji = "🃏"
    title = N_("Penney's game with cards")
    also_called = N_("Cards")
    pitch = N_("Pick a pattern of red and black cards. Each time it turns up, you take a trick.")
    listed = False

    @property
    def family(self) -> str:
        return Penney.name

    def terms(self, settings: PenneySettings) -> str:
        length = _("runs of {length}", length=settings.length)
        return words.dotted(self.length(settings.races), length, bot_level(settings.level))

    def length(self, races: int) -> str:
        return ngettext("{n} deck", "{n} decks", races)

    def rules(self, settings: PenneySettings) -> str:
        several = _("Each deck is worth a point, or half each if the tricks are level.")
        return words.numbered(_(HOW), picking_rules(settings.mode), several)

    def cover(self, settings: PenneySettings) -> Picture:
        return pictures.run("RBRB"[: settings.length])

    def goal(self, board: CoinBoard | None, seats: int = 2) -> str:
        return _(HOW)

    def raced(
        self,
        board: CoinBoard,
        picks: Sequence[str],
        races: Sequence[str],
        before: Sequence[Fraction] = (),
    ) -> Picture:
        return pictures.decks(picks, races)

    def race_caption(self, race: str, number: int, races: int) -> str:
        return _("Deck {number} of {decks}", number=number, decks=races)

    def lessons(self, board: CoinBoard, finish: Finish[str], scene: Scene) -> str:
        taken = (f"🃏 {pictures.tricks_taken(finish.picks, deck)}" for deck in finish.races)
        of_one_deck = scene.hide(next(taken)) if len(finish.races) == 1 else None
        return words.lines(of_one_deck, super().lessons(board, finish, scene))

    def edge(self, pick: str, other: str, odds: Odds) -> str:
        return _(
            "{pick} beats {other} in {chance} of decks.",
            pick=pick,
            other=other,
            chance=numbers.chance(odds.win),
        )

    def trick(self, board: CoinBoard, opening: str, reply: str) -> str:
        return _("The best reply to {opening} is **{reply}**.", opening=opening, reply=reply)

    def why(self, board: CoinBoard, finish: Finish[str]) -> list[Part]:
        opening = finish.picks[0]
        return [
            words.lines(_("### Every run can be beaten"), against_a_coin(*finish.picks)),
            charts.top_bars({run: board.odds(run, opening).win for run in board.free([opening])}),
            _("-# The runs that do best against {run}, and how often each wins.", run=opening),
        ]

    def next_up(self, settings: PenneySettings, scene: Scene) -> NextUp:
        return NextUp(_("Press **Rematch** to swap who picks first."))


def odds(a: str, b: str) -> Screen:
    win, tie, loss = cards.odds(a, b)
    by_name = {a: win, _("Tie"): tie, b: loss}
    parts: list[Part] = [
        words.lines(_("## 🃏 Which takes more tricks?"), _(HOW)),
        words.lines(
            *(f"**{name}** · {numbers.percent(each, 2)}" for name, each in by_name.items())
        ),
        charts.bars(by_name),
        _("🧠 **Why?** {reason}", reason=against_a_coin(a, b)),
    ]
    return Screen(parts, palette.GOLD)


def against_a_coin(a: str, b: str) -> str:
    """Compares a whole deck with one race on a coin, from the side of the deck's favourite."""
    if cards.odds(a, b).win < cards.odds(a, b).loss:
        a, b = b, a
    once = chances([run.translate(cards.AS_TOSSES) for run in (a, b)], FAIR)[0]
    compared = _(
        "On a coin, {run} would win {chance} of races. With cards, it wins {cards} of decks.",
        run=a,
        chance=numbers.chance(once),
        cards=numbers.chance(cards.odds(a, b).win),
    )
    if cards.odds(a, b).win > once > FAIR:
        return f"{compared} {_(IDEA)}"
    limits = _("A deck can end level, and each card that is turned leaves one fewer of its colour.")
    return f"{compared} {limits}"
