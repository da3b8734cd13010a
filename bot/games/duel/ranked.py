"""A ranked match on screen, drawn with the pictures of its ordinary duel."""

from typing import Generic

from bot.games.duel.board import DuelScreen, DuelSettingsT, bot_level, headline, score_line
from bot.screens import ids, numbers, words
from bot.screens.game import GameScreen, Scene
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Part, Picture, Row, Style
from puzzles.duel import ranked
from puzzles.duel.board import RaceT
from puzzles.duel.game import BoardT, DuelState, DuelView
from puzzles.duel.ranked import (
    LEGS,
    RACES,
    SECONDS_TO_PICK,
    SHOW,
    RankedDuel,
    RankedSettings,
    RankedView,
)

QUIT = "quit"


class RankedScreen(
    GameScreen[RankedSettings, RankedView[BoardT, RaceT]], Generic[DuelSettingsT, BoardT, RaceT]
):
    listed = False
    pitch = (
        "Two legs on boards that nobody has seen. Your picks move your rating, and luck doesn't."
    )

    def __init__(
        self, game: RankedDuel[BoardT, RaceT], duel: DuelScreen[DuelSettingsT, BoardT, RaceT]
    ) -> None:
        self.game, self._duel = game, duel
        self.emoji, self.title, self.accent = duel.emoji, duel.title, duel.accent

    @property
    def family(self) -> str:
        return self._duel.game.name

    def terms(self, settings: RankedSettings) -> str:
        legs = f"{LEGS} legs of {words.count(RACES, self._duel.race)}"
        return words.dotted("Ranked", legs, bot_level(settings.level))

    def outcome(self, view: RankedView[BoardT, RaceT]) -> list[str]:
        legs = [
            f"Picks in leg {number}: {self._duel.pairing(leg.board, leg.picked)}"
            for number, leg in enumerate(view.played, 1)
        ]
        if view.forfeited_by is not None:
            return [*legs, f"Seat {view.forfeited_by + 1} forfeited."]
        return [*legs, score_line(ranked.points(view.played))]

    def rules(self, settings: RankedSettings) -> str:
        return words.numbered(
            "Each leg has a new board. One of you picks, the other replies, and then you swap.",
            f"**Show board** shows it to you alone, and starts your {SECONDS_TO_PICK} seconds.",
            f"Most points in the {LEGS * RACES} {self._duel.race}s wins the match.",
            "Your rating follows the exact odds of your picks, against what perfect play gets.",
            "Quitting or running out of time forfeits. Against a bot, the match is only practice.",
        )

    def cover(self, settings: RankedSettings) -> Picture:
        return self._duel.cover(self._duel.game.usual_settings(mode="dealt"))

    def board(self, view: RankedView[BoardT, RaceT], scene: Scene) -> list[Part]:
        parts: list[Part] = []
        for number, leg in enumerate(view.played):
            parts += [
                self._leg(leg, number, scene),
                self._duel.raced(leg.board, leg.picked, leg.races),
            ]
        parts = parts or [self.cover(RankedSettings())]
        if scene.turn is None:
            return [*parts, _result(view, scene)]
        task = "reply" if view.has_opening else "pick first"
        if scene.turn.seconds:
            prompt = scene.prompt(f"your clock is running: {task} on your private panel.")
        else:
            prompt = scene.prompt(
                f"press **Show board**, and you have {SECONDS_TO_PICK} seconds to {task}."
            )
        return [*parts, f"### Leg {len(view.played) + 1} of {LEGS}\n{prompt}"]

    def told(self, move: str) -> str:
        return "looks at the board" if move == SHOW else move

    def buttons(self, view: RankedView[BoardT, RaceT], scene: Scene) -> list[Button]:
        if scene.turn is None:
            return []
        show = scene.look("Look") if scene.turn.seconds else scene.private_move("Show board", SHOW)
        return [show, scene.look("Quit", QUIT)]

    def panel(self, view: RankedView[BoardT, RaceT], scene: Scene, page: str) -> list[Part]:
        if scene.turn is None:
            return [_result(view, scene), "-# The board has each leg, and the ratings."]
        if view.seat is None:
            return ["You're watching this one. Each board is shown when its leg ends."]
        if page == QUIT:
            forfeit = Button("Forfeit", ids.table(scene.table_id, TableVerb.FORFEIT), Style.DANGER)
            return ["Quitting forfeits the match, which scores 0 for your rating.", Row([forfeit])]
        if not scene.is_waiting_for(view.seat):
            return ["It's your rival's turn. You'll be pinged when it's yours."]
        if view.leg is None:
            ready = f"You're next. MatchResult the board starts your {SECONDS_TO_PICK} seconds."
            return [ready, Row([scene.private_move("Show board", SHOW)])]
        leg = view.leg
        duel = DuelView[BoardT, RaceT](leg.board, leg.terms, view.seat, leg.picks, None)
        rival = f" to beat {self._duel.describe(leg.board, leg.picked[0])}" if leg.picked else ""
        return [
            words.lines(f"### Leg {len(view.played) + 1}", self._duel.dealt(leg.board)),
            self._duel.picture(duel),
            scene.prompt(f"{self._duel.task(leg.board)}{rival}."),
            *self._duel.choices(duel, scene),
        ]

    def _leg(self, leg: DuelState[BoardT, RaceT], number: int, scene: Scene) -> str:
        options = (self._duel.describe(leg.board, option) for option in leg.board.options)
        offered = ", ".join(words.unbroken(option.replace("*", "")) for option in options)
        lines = [f"**Leg {number + 1}**", self._duel.dealt(leg.board), f"-# {offered}"]
        for seat, verb in [(number, "opened"), (1 - number, "replied")]:
            found = ranked.review(leg, number, seat)
            best = words.listed(found.best.picks, "or", most=3)
            verdict = (
                f"{best} was better by {numbers.percent(found.given_away)}"
                if found.given_away
                else "the best pick"
            )
            lines.append(f"{scene.numbered(seat)} {verb} **{found.pick}**: {verdict}")
        return words.lines(*lines)


def _result(view: RankedView[BoardT, RaceT], scene: Scene) -> str:
    if view.forfeited_by is not None:
        return f"### 🏳️ {scene.name(view.forfeited_by)} forfeits"
    lines = []
    for seat in range(2):
        accuracy = ranked.accuracy(view.played, seat)
        score = float(ranked.score(view.played, seat))
        lines.append(
            f"🎯 {scene.name(seat)}: pick score {score:.0%}\n"
            f"-# Gave away {numbers.percent(accuracy.given_away)} a pick · "
            f"luck {float(accuracy.luck):+.1f} points"
        )
    return words.lines(headline(ranked.points(view.played), scene), *lines)
