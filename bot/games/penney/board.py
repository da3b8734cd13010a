"""Shows Penney's game."""

from collections.abc import Sequence
from fractions import Fraction

from bot.games.duel.board import MODES, DuelScreen, bot_level, picking_rules
from bot.games.penney import lessons, pictures, reasons
from bot.screens import numbers, words
from bot.screens.game import NextUp, Scene
from bot.screens.parts import Part, Picture, Row, Style, rows
from bot.screens.pictures import palette
from puzzles.duel.board import Odds
from puzzles.duel.game import DuelView, Finish
from puzzles.language import N_, _, ngettext
from puzzles.penney.game import DEALT_LENGTH, CoinBoard, Penney, PenneySettings, RankedPenney

View = DuelView[CoinBoard, str]

MOST_BUTTONS = 8


class PenneyScreen(DuelScreen[PenneySettings, CoinBoard, str]):
    game = Penney()
    emoji = "🪙"
    title = N_("Penney's game")
    also_called = N_("Coins")
    accent = palette.GOLD
    command = "/penney challenge"
    pitch = N_(
        "Pick a pattern of coin tosses, like heads-tails-heads. If yours turns up first, you win. "
        "Sounds fair?"
    )
    ranked = RankedPenney.name

    def terms(self, settings: PenneySettings) -> str:
        coin = [_("runs of {length}", length=settings.length), reasons.coin(settings.heads)]
        return words.dotted(
            _(MODES[settings.mode]),
            *([] if settings.mode == "dealt" else coin),
            self.length(settings.races),
            bot_level(settings.level),
        )

    def length(self, races: int) -> str:
        return ngettext("{n} race", "{n} races", races)

    def summary(self, settings: PenneySettings) -> str:
        if settings.mode == "flat":
            return _(
                "Pick a pattern of heads and tails, and hope that the coin lands just that way. "
                "Is any pattern luckier than the rest?"
            )
        if settings.mode == "sealed":
            secret = _("Picks stay secret until both are in.")
            return f"{_(self.pitch)} {secret}"
        return _(self.pitch)

    def rules(self, settings: PenneySettings) -> str:
        is_dealt = settings.mode == "dealt"
        board = CoinBoard(settings.length, flat=settings.mode == "flat")
        dealt = _(
            "I deal eight runs to choose from, and a coin that may favour one side. "
            "Every run has another that beats it."
        )
        return words.numbered(
            _what_a_run_is(_example(None if is_dealt else board)),
            *([dealt] if is_dealt else []),
            picking_rules(settings.mode),
            _race(None if is_dealt else board),
            ngettext(
                "There is {n} race, and it decides the game.",
                "There are {n} races. Whoever has the most points wins the game.",
                settings.races,
            ),
        )

    def cover(self, settings: PenneySettings) -> Picture:
        if settings.mode == "flat":
            return pictures.picks([None, None], settings.length)
        return pictures.example()

    def picture(self, view: View) -> Picture:
        return pictures.picks(view.picks, view.board.length)

    def raced(
        self,
        board: CoinBoard,
        picks: Sequence[str],
        races: Sequence[str],
        before: Sequence[Fraction] = (),
    ) -> Picture:
        return pictures.races(picks, races, before)

    def race_caption(self, race: str, number: int, races: int) -> str:
        tosses = pictures.last_tosses(race)
        return _("Race {number} of {races}: {tosses}", number=number, races=races, tosses=tosses)

    def dealt(self, board: CoinBoard) -> str | None:
        if not board.runs:
            return None
        return _("🪙 Heads comes up {chance} of the time.", chance=numbers.percent(board.heads))

    def goal(self, board: CoinBoard | None, seats: int = 2) -> str:
        aim = _("Most points wins.")
        return f"{_what_a_run_is(_example(board))} {_race(board)} {aim}"

    def task(self, view: View, names: str, people: int) -> str:
        if view.terms.sealed:
            task = ngettext(
                "{names}, pick a run in secret.",
                "{names}, pick a run in secret.",
                people,
                names=names,
            )
        elif any(view.picks) and not view.board.flat:
            task = _("{names}, pick a run to beat {picks}.", names=names, picks=self.to_beat(view))
        else:
            task = _("{names}, pick a run.", names=names)
        if self.needs_keypad(view.board):
            keypad = _("Tap it in on the **Keypad**.")
            return f"{task} {keypad}"
        return task

    def choices(self, view: View, scene: Scene) -> list[Part]:
        runs = view.board.options
        if len(runs) > MOST_BUTTONS:
            return [scene.move_menu(_("Pick a run"), {run: run for run in self.game.moves(view)})]
        buttons = [scene.move(run, run, disabled=run in view.picks) for run in runs]
        return [*rows(buttons, widest=4 if view.board.length == 3 else 3)]

    def keypad(self, view: View, scene: Scene, tapped: str) -> list[Part]:
        blanks = view.board.length - len(tapped)
        if blanks:
            keys = [scene.look(toss, tapped + toss, Style.CHOICE) for toss in "HT"]
        else:
            label = _("Pick {pick}", pick=tapped)
            keys = [scene.move(label, tapped, disabled=tapped in view.picks)]
        if tapped:
            keys.append(scene.look(_("Undo"), tapped[:-1]))
        text = words.lines(
            _("### Your run: `{tosses}`", tosses=" ".join(tapped + "_" * blanks)),
            _("Tap **H** for heads or **T** for tails.") if blanks else None,
            _("Already taken: {picks}", picks=self.to_beat(view)) if any(view.picks) else None,
            scene.clock,
        )
        return [text, Row(keys)]

    def edge(self, pick: str, other: str, odds: Odds) -> str:
        return _(
            "{pick} beats {other} in {chance} of races.",
            pick=pick,
            other=other,
            chance=numbers.chance(odds.win),
        )

    def trick(self, board: CoinBoard, opening: str, reply: str) -> str:
        return lessons.trick(board, opening, reply)

    def lessons(self, board: CoinBoard, finish: Finish[str], scene: Scene) -> str:
        return lessons.flat(board) if board.flat else super().lessons(board, finish, scene)

    def why(self, board: CoinBoard, finish: Finish[str]) -> list[Part]:
        return lessons.why(board, finish)

    def figures(self, view: View, scene: Scene) -> str:
        assert view.finish is not None
        if view.board.flat:
            return lessons.if_it_were_a_race(view.finish.picks)
        return super().figures(view, scene)

    def next_up(self, settings: PenneySettings, scene: Scene) -> NextUp:
        if settings.mode != "flat":
            return super().next_up(settings, scene)
        sentence = _("Try **Classic**, where the coin keeps going and your pick does matter.")
        return scene.next_up(_("Classic"), sentence, self.game.name, "classic")


def _example(board: CoinBoard | None) -> str:
    """Returns a run on offer with both heads and tails, so that nobody thinks they must match."""
    runs = (board or CoinBoard(DEALT_LENGTH)).options
    return next(run for run in runs[len(runs) // 3 :] if len(set(run)) > 1)


def _what_a_run_is(example: str) -> str:
    return _("A **run** is a pattern of heads (H) and tails (T), like {run}.", run=example)


def _race(board: CoinBoard | None) -> str:
    if board and board.flat:
        return _(
            "In each race I toss a coin just {length} times. If that makes your run, you get a "
            "point. Often nobody does.",
            length=board.length,
        )
    return _(
        "In each race I toss a coin until someone's run turns up, as in {tosses}. "
        "That player gets a point.",
        tosses=words.unbroken(f"T T **{' '.join(_example(board))}**"),
    )
