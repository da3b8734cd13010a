"""Shows a ranked match, with the pictures of its ordinary duel."""

from dataclasses import replace
from functools import partial
from typing import Generic

from bot.games.duel import ranked_review, scores
from bot.games.duel.board import WHY, DuelScreen, DuelSettingsT, bot_level
from bot.league.rules import FOR_A_MATCH, MATCHES_A_DAY, MOST_FOR_MATCHES
from bot.screens import ids, words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Part, Picture, Row, Style
from bot.screens.pictures.canvas import Detail, at_most
from puzzles.duel import ranked
from puzzles.duel.board import RaceT
from puzzles.duel.game import BoardT, DuelView
from puzzles.duel.ranked import (
    LEGS,
    RACES,
    SECONDS_TO_PICK,
    SHOW,
    RankedDuel,
    RankedSettings,
    RankedView,
)
from puzzles.game import Outcome
from puzzles.language import N_, _

QUIT = "quit"


class RankedScreen(
    GameScreen[RankedSettings, RankedView[BoardT, RaceT]], Generic[DuelSettingsT, BoardT, RaceT]
):
    listed = False
    pitch = N_(
        "A match is two short games, called legs, and you each pick first in one. "
        "Good picks raise your rating, however the luck falls."
    )

    def __init__(
        self, game: RankedDuel[BoardT, RaceT], duel: DuelScreen[DuelSettingsT, BoardT, RaceT]
    ) -> None:
        self.game, self._duel = game, duel
        self.emoji, self.title, self.accent = duel.emoji, duel.title, duel.accent
        self.also_called = duel.also_called

    @property
    def family(self) -> str:
        return self._duel.game.name

    def terms(self, settings: RankedSettings) -> str:
        return words.dotted(_("Ranked"), self._duel.length(LEGS * RACES), bot_level(settings.level))

    def summary(self, settings: RankedSettings) -> str:
        return words.lines(_(self.pitch), f"-# {daily_limits()}")

    def outcome(self, view: RankedView[BoardT, RaceT]) -> list[str]:
        legs = [
            f"Picks in leg {number}: {self._duel.pairing(leg.board, leg.picked)}"
            for number, leg in enumerate(view.played, 1)
        ]
        if view.forfeited_by is not None:
            return [*legs, f"Seat {view.forfeited_by + 1} forfeited."]
        return [*legs, scores.in_seat_order(ranked.points(view.played))]

    def rules(self, settings: RankedSettings) -> str:
        return words.numbered(
            self._duel.goal(None),
            _(
                "A match is two short games, called legs, each with new choices. You each pick "
                "first in one. Their points are added up."
            ),
            _show_board(),
            _("Your rating follows how good your picks were, not who won."),
            _("If you quit or run out of time, you lose the match and some rating."),
            daily_limits(),
            _("Against a bot, a match is only practice."),
        )

    def cover(self, settings: RankedSettings) -> Picture:
        return self._duel.cover(self._duel.game.usual_settings(mode="dealt"))

    def board(self, view: RankedView[BoardT, RaceT], scene: Scene) -> list[Part]:
        if len(view.played) == LEGS:
            return self._review(view, scene)
        # This board is redrawn at every move, which would play an animation again each time.
        so_far = at_most(Detail.STILL, partial(self._first_leg, view, scene))
        if scene.turn is None:
            return [*so_far, _result(view, scene)]
        return [*so_far, words.lines(_leg_heading(view), _prompt(scene))]

    def races_run(self, view: RankedView[BoardT, RaceT]) -> int:
        return RACES * len(view.played)

    def after_race(self, view: RankedView[BoardT, RaceT], scene: Scene, number: int) -> list[Part]:
        legs_before, race = divmod(number - 1, RACES)
        leg = view.played[legs_before]
        return [
            _("**Leg {number}**", number=legs_before + 1),
            *self._duel.so_far(
                replace(leg, races=leg.races[: race + 1]),
                scene,
                ranked.points(view.played[:legs_before]),
            ),
        ]

    def next_up(self, settings: RankedSettings, scene: Scene) -> NextUp:
        """The offer takes one line, since this is the longest review."""
        return replace(super().next_up(settings, scene), why=_("Try **The daily** next."))

    def told(self, move: str) -> str:
        return _("looks at the board") if move == SHOW else move

    def buttons(self, view: RankedView[BoardT, RaceT], scene: Scene) -> list[Button]:
        if scene.turn is None:
            return [scene.look(_("Why?"), WHY)] if view.played else []
        show = scene.look(_("Look")) if scene.turn.seconds else _show_button(scene)
        return [show, scene.look(_("Quit"), QUIT)]

    def panel(self, view: RankedView[BoardT, RaceT], scene: Scene, page: str) -> list[Part]:
        if scene.turn is None and page == WHY and view.played:
            return self._why(view, scene)
        if scene.turn is None:
            return [_("The match is over. The board shows how it went."), _result(view, scene)]
        if view.seat is None:
            return [_("You're watching this one. Each leg is shown when it ends.")]
        if page == QUIT:
            return quitting(scene)
        if not scene.is_waiting_for(view.seat):
            return [_("It's your rival's turn. You'll be pinged when it's yours.")]
        if view.leg is None:
            return [words.lines(_("You're next."), _show_board()), Row([_show_button(scene)])]
        leg = view.leg
        duel = DuelView[BoardT, RaceT](leg.board, leg.terms, view.seat, leg.picks, None)
        return [
            words.lines(_leg_heading(view), self._duel.dealt(leg.board)),
            self._duel.picture(duel),
            scene.ask(self._duel.task(duel, scene.awaited, scene.how_many_awaited)),
            *self._duel.choices(duel, scene),
        ]

    def _first_leg(self, view: RankedView[BoardT, RaceT], scene: Scene) -> list[Part]:
        """Says what is at stake, and then, once it is over, how the first leg went."""
        if view.played:
            leg = view.played[0]
            return [
                self._picks(view, 0, scene),
                self._duel.raced(leg.board, leg.picked, leg.races),
                scores.by_name(leg.points, scene),
            ]
        if scene.turn is None:
            return [self.cover(RankedSettings())]
        stakes = _("Against a bot, a match is only practice.") if scene.is_alone else daily_limits()
        legs = _("There are two legs (short games), and you each pick first in one.")
        return [
            words.lines(self._duel.goal(None), legs, f"-# {stakes}"),
            self.cover(RankedSettings()),
        ]

    def _review(self, view: RankedView[BoardT, RaceT], scene: Scene) -> list[Part]:
        first, last = view.played
        verdicts = (ranked_review.verdict(view.played, seat, scene, self.told) for seat in range(2))
        return [
            self._picks(view, 1, scene),
            self._duel.raced(last.board, last.picked, last.races, first.points),
            words.lines(_result(view, scene), *verdicts),
        ]

    def _picks(self, view: RankedView[BoardT, RaceT], number: int, scene: Scene) -> str:
        leg = view.played[number]
        heading = _("**Leg {number}**", number=number + 1)
        if number:
            heading = _("**Last leg,** adding to leg 1's score")
        return words.lines(heading, self._duel.picked(leg.board, leg.picked, scene))

    def _why(self, view: RankedView[BoardT, RaceT], scene: Scene) -> list[Part]:
        parts: list[Part] = []
        for number, leg in enumerate(view.played):
            options = (self._duel.describe(leg.board, option) for option in leg.board.options)
            offered = ", ".join(words.unbroken(option.replace("*", "")) for option in options)
            picks = (
                ranked_review.of_pick(view.played, number, seat, scene, self.told)
                for seat in (number, 1 - number)
            )
            parts.append(
                words.lines(
                    _("**Leg {number}**", number=number + 1),
                    self._duel.dealt(leg.board),
                    _("-# The choices: {options}", options=offered),
                    *picks,
                )
            )
        if view.forfeited_by is None:
            parts.append(ranked_review.pick_scores(view.played, scene))
        return parts


def quitting(scene: Scene) -> list[Part]:
    forfeit = Button(_("Forfeit"), ids.table(scene.table_id, TableVerb.FORFEIT), Style.DANGER)
    warning = _("If you quit, you lose the match. In a rated match, your rating drops too.")
    return [warning, Row([forfeit])]


def daily_limits() -> str:
    return _(
        "Each day, only your first {matches} matches against the same person count. "
        "Season points: {win} for a win and {draw} for a tie, up to {most} a day.",
        matches=MATCHES_A_DAY,
        win=FOR_A_MATCH[Outcome.WIN],
        draw=FOR_A_MATCH[Outcome.DRAW],
        most=MOST_FOR_MATCHES,
    )


def _show_board() -> str:
    return _(
        "**Show board** shows the choices to you alone. From then, you have {time} to pick.",
        time=words.span(SECONDS_TO_PICK),
    )


def _show_button(scene: Scene) -> Button:
    return scene.private_move(_("Show board"), SHOW)


def _leg_heading(view: RankedView[BoardT, RaceT]) -> str:
    return _("### Leg {number} of {legs}", number=len(view.played) + 1, legs=LEGS)


def _prompt(scene: Scene) -> str:
    assert scene.turn is not None
    name = scene.awaited
    if scene.turn.seconds or scene.due_at is None:
        return scene.ask(_("{name}, your clock is running. Press **Look** to pick.", name=name))
    # There are two clocks, so each is named by what it is for.
    return words.lines(
        _("👉 {name}, press **Show board**.", name=name),
        _(
            "-# The time to press it runs out {when}, and then {name} loses the match.",
            when=words.when(scene.due_at),
            name=name,
        ),
        _show_board(),
    )


def _result(view: RankedView[BoardT, RaceT], scene: Scene) -> str:
    if view.forfeited_by is not None:
        return _("### 🏳️ {name} forfeits the match", name=scene.name(view.forfeited_by))
    return scene.hide(scores.headline(ranked.points(view.played), scene))
