"""Shows dice duels."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from bot.games.dice import analysis, pictures, sets
from bot.games.duel.board import MODES, DuelScreen, bot_level, picking_rules
from bot.screens import words
from bot.screens.game import Scene
from bot.screens.parts import Part, Picture, Row, Style, rows
from bot.screens.pictures import charts, palette
from puzzles.dice.boards import SIDES, BuildBoard, SetBoard, Throw
from puzzles.dice.cycles import cycles
from puzzles.dice.game import AnyDiceBoard, Dice, DiceSettings, RankedDice
from puzzles.duel.board import Odds
from puzzles.duel.game import DuelView, Finish
from puzzles.language import N_, _, ngettext

View = DuelView[AnyDiceBoard, Throw]

IDEA = N_(
    "Winning by 1 counts as much as winning by 5. So a die can come out ahead by winning often "
    "by a little, and losing now and then by a lot."
)


class DiceScreen(DuelScreen[DiceSettings, AnyDiceBoard, Throw]):
    game = Dice()
    emoji = "🎲"
    title = N_("Odd dice")
    accent = palette.TEAL
    command = "/dice duel"
    pitch = N_("Pick a die, and the higher roll wins. Can you find the best die?")
    ranked = RankedDice.name

    def terms(self, settings: DiceSettings) -> str:
        return words.dotted(
            _(MODES[settings.mode]),
            None if settings.is_dealt else sets.title(settings.in_play),
            sets.rolled(settings.rolls),
            self.length(settings.throws),
            bot_level(settings.level),
        )

    def length(self, races: int) -> str:
        return ngettext("{n} throw", "{n} throws", races)

    def rules(self, settings: DiceSettings) -> str:
        picking = [picking_rules(settings.mode)]
        if settings.mode == "build":
            picking = [
                _("You each get the same number of pips (dots) to share out over six faces."),
                _("One player builds a die first. The other sees it, and builds a different one."),
            ]
        elif settings.mode == "dealt":
            picking.insert(0, _("I deal six new dice. Every die has another that beats it."))
        return words.numbered(
            *picking,
            _throw(settings.rolls, is_party=settings.mode == "party"),
            _("A tie is worth half a point."),
            ngettext(
                "There is {n} throw, and it decides the game.",
                "There are {n} throws. Whoever has the most points wins the game.",
                settings.throws,
            ),
        )

    def summary(self, settings: DiceSettings) -> str:
        if settings.mode == "build":
            return _("Build your own die, and the higher roll wins. Can yours be beaten?")
        if settings.mode == "sealed":
            secret = _("Picks stay secret until both are in.")
            return f"{_(self.pitch)} {secret}"
        return _(self.pitch)

    def cover(self, settings: DiceSettings) -> Picture:
        return (
            pictures.built([None, None]) if settings.is_dealt else pictures.faces(settings.in_play)
        )

    def picture(self, view: View) -> Picture:
        board = view.board
        if isinstance(board, BuildBoard):
            return pictures.built([board.faces(pick) if pick else None for pick in view.picks])
        return pictures.faces(board.dice, view.picks)

    def raced(
        self,
        board: AnyDiceBoard,
        picks: Sequence[str],
        races: Sequence[Throw],
        before: Sequence[Fraction] = (),
    ) -> Picture:
        return pictures.throws(board, picks, races, before)

    def race_caption(self, race: Throw, number: int, races: int) -> str:
        totals = words.listed([str(sum(rolled)) for rolled in race])
        return _("Throw {number} of {throws}: {totals}", number=number, throws=races, totals=totals)

    def goal(self, board: AnyDiceBoard | None, seats: int = 2) -> str:
        if isinstance(board, BuildBoard):
            dice = _(
                "Share **{pips} pips** (dots) over your die's six faces, with {lowest} to "
                "{highest} on each.",
                pips=board.pips,
                lowest=board.lowest,
                highest=board.highest,
            )
        else:
            dice = _("Each die has its own numbers on its faces.")
        aim = _("Most points wins.")
        return f"{dice} {_throw(board.rolls if board else 1, is_party=seats > 2)} {aim}"

    def task(self, view: View, names: str, people: int) -> str:
        picks = self.to_beat(view)
        if isinstance(view.board, BuildBoard) and picks:
            return _(
                "{names}, build a die on the **Keypad** to beat {picks}.", names=names, picks=picks
            )
        if isinstance(view.board, BuildBoard):
            return _("{names}, build a die on the **Keypad**.", names=names)
        if view.terms.sealed:
            return ngettext(
                "{names}, pick a die in secret.",
                "{names}, pick a die in secret.",
                people,
                names=names,
            )
        if picks:
            return _("{names}, pick a die to beat {picks}.", names=names, picks=picks)
        return _("{names}, pick a die.", names=names)

    def told(self, move: str) -> str:
        return pictures.named(move)

    def describe(self, board: AnyDiceBoard, pick: str) -> str:
        faces = f" ({sets.spelled(board.faces(pick))})" if isinstance(board, SetBoard) else ""
        return f"**{self.told(pick)}**{faces}"

    def needs_keypad(self, board: AnyDiceBoard) -> bool:
        return isinstance(board, BuildBoard)

    def choices(self, view: View, scene: Scene) -> list[Part]:
        board, free = view.board, self.game.moves(view)
        assert isinstance(board, SetBoard)
        buttons = [
            scene.move(self.told(die), die, disabled=die not in free) for die in board.options
        ]
        return [f"-# {sets.in_a_row(board.dice)}", *rows(buttons, widest=4)]

    def keypad(self, view: View, scene: Scene, tapped: str) -> list[Part]:
        board = view.board
        assert isinstance(board, BuildBoard)
        faces = [int(digit) for digit in tapped]
        text = words.lines(
            _("### Your die: `{faces}`", faces=" ".join(tapped.ljust(SIDES, "_"))),
            _("Tap the number for each face.") if len(faces) < SIDES else None,
            _("Pips left: **{left}** of {pips}", left=board.pips - sum(faces), pips=board.pips),
            _("To beat: {die}", die=view.picks[0]) if view.picks[0] else None,
            scene.clock,
        )
        undo = [scene.look(_("Undo"), tapped[:-1])] if tapped else []
        if len(faces) == SIDES:
            die = board.name(faces)
            pick = scene.move(_("Pick {pick}", pick=die), die, disabled=die in view.picks)
            return [text, Row([pick, *undo])]
        # Every key stays in its place, so that quick taps land where they are meant to.
        keys = [
            replace(
                scene.look(str(face), f"{tapped}{face}", Style.CHOICE),
                disabled=face not in board.next_faces(faces),
            )
            for face in range(board.lowest, board.highest + 1)
        ]
        return [text, *rows(keys, widest=4), *([Row(undo)] if undo else [])]

    def edge(self, pick: str, other: str, odds: Odds) -> str:
        return analysis.edge(pick, other, odds)

    def trick(self, board: AnyDiceBoard, opening: str, reply: str) -> str:
        dice = {"opening": self.told(opening), "reply": self.told(reply)}
        if isinstance(board, BuildBoard):
            return _(
                "**Every die can be beaten.** Top a face by just one pip, since more is wasted. "
                "Against {opening}, build **{reply}**.",
                **dice,
            )
        if analysis.unbeaten(_odds_table(board)):
            return _("Against {opening}, the best die is **{reply}**.", **dice)
        return _(
            "**There is no best die:** each loses to another. Against {opening}, take **{reply}**.",
            **dice,
        )

    def why(self, board: AnyDiceBoard, finish: Finish[Throw]) -> list[Part]:
        if isinstance(board, BuildBoard):
            opening = finish.picks[0]
            replies = {die: board.odds(die, opening).share for die in board.free([opening])}
            return [
                words.lines(_("### Every die can be beaten"), _(IDEA)),
                charts.top_bars(replies),
                _("-# The best dice against {die}, and their share of the points.", die=opening),
            ]
        names, table = [self.told(die) for die in board.options], _odds_table(board)
        found = cycles(table)
        return [
            words.lines(_("### Which die beats which"), _(IDEA)),
            analysis.who_beats_whom(names, table, found),
            words.lines(_(analysis.ARROWS), analysis.best_die(names, table)),
        ]


def _odds_table(board: SetBoard) -> list[list[Odds]]:
    return [[board.odds(pick, against) for against in board.options] for pick in board.options]


def _throw(rolls: int, *, is_party: bool) -> str:
    if is_party:
        return ngettext(
            "In each throw I roll your dice, and you score a point for each rival you beat.",
            "In each throw I roll your dice {n} times, and you score a point for each rival "
            "with a lower total.",
            rolls,
        )
    if rolls == 1:
        return _("In each throw I roll your dice, and the higher face scores a point.")
    return _(
        "In each throw I roll your dice {rolls} times, and the higher total scores a point.",
        rolls=rolls,
    )
