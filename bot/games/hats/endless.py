"""The endless line on screen."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.games.hats import colours
from bot.games.hats.panel import HINT
from bot.games.hats.pictures import Figure, Paint, hats_only
from bot.screens import numbers, words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.parts import Button, Part, Picture, Style, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.hats import endless
from puzzles.hats.colours import EMOJI
from puzzles.hats.endless import LONGEST_CYCLE, LONGEST_NOISE, WINDOW, EndlessLine
from puzzles.hats.endless_game import Endless, EndlessSettings, EndlessView, Window, is_won
from puzzles.island.game import IslandGame

PLAN = "Find the cycle in the hats that you see, and count it back to your own seat."
SHAPE = (
    f"The first hats, up to {LONGEST_NOISE} of them, are random noise. Then a cycle of up to "
    f"{LONGEST_CYCLE} hats repeats for ever."
)
GOAL = "The team wins if everyone past the noise names their own hat."
HONESTY = (
    "🧾 These lines are easy ones. A coin-tossed line needs the axiom of choice, and no program "
    "can play that."
)
WHY = "why"


class EndlessScreen(GameScreen[EndlessSettings, EndlessView]):
    game = Endless()
    emoji = "♾️"
    title = "The endless line"
    accent = palette.VIOLET
    command = "/hats infinite"
    pitch = "The hats never end, and nobody hears. Yet nearly all can be right."

    def terms(self, settings: EndlessSettings) -> str:
        hats = f"{settings.colours:,} colours" if settings.colours else "A hat can bear any number"
        return hats + ("" if settings.hints else " · no hints")

    def summary(self, settings: EndlessSettings) -> str:
        return f"{self.pitch} {SHAPE}"

    def rules(self, settings: EndlessSettings) -> str:
        return words.numbered(
            f"You are one team, in a few seats of an endless line. {SHAPE}",
            f"**Look** shows you {WINDOW} hats in a row, beyond your own and beyond the noise.",
            "Everyone whispers an answer for their own hat, in any order. Nobody hears it.",
            GOAL,
        )

    def cover(self, settings: EndlessSettings) -> Picture:
        example = EndlessLine((1, 1, 0, 0, 0, 1), (0, 1))
        return _hats(settings, {seat: example.hat(seat) for seat in range(1, 17)}, columns=8)

    def bots_plan(self, settings: EndlessSettings, seats: int) -> str:
        return PLAN if settings.hints else ""

    def board(self, view: EndlessView, scene: Scene) -> list[Part]:
        seats = words.lines(*(_seat(view, scene, seat) for seat in range(len(view.places))))
        if view.line is None:
            prompt = scene.prompt("press **Look** to see some hats ahead, and answer.")
            picture = _hats(view.settings, dict.fromkeys(view.places), min(6, len(view.places)))
            return [
                words.lines(f"{SHAPE} {GOAL}", seats),
                picture,
                words.lines(self.about_the_bots(view.settings, scene.seats), prompt),
            ]
        won = is_won(view.line, view.places, view.answers)
        headline = "🎉 Everyone past the noise is right" if won else "🏰 Not this time"
        start = {seat: view.line.hat(seat) for seat in range(1, LONGEST_NOISE + WINDOW + 1)}
        return [
            words.lines(f"### {headline}", seats),
            _hats(view.settings, start, columns=7, wrong=view.line.wrong_seats()),
            _lessons(view.line, _first_slip(view, view.line)),
        ]

    def buttons(self, view: EndlessView, scene: Scene) -> list[Button]:
        return [scene.look("Why?", WHY) if view.line else scene.look("Look", style=Style.CHOICE)]

    def next_up(self, settings: EndlessSettings, scene: Scene) -> NextUp:
        why = "learn your own eyes from what others don't do."
        return scene.next_up("The island", why, IslandGame.name, "classic")

    def panel(self, view: EndlessView, scene: Scene, page: str) -> list[Part]:
        if view.line and page == WHY:
            return [_why(view.settings)]
        if view.seat is None or view.window is None:
            raise PuzzleError("Only the players may look. Everyone sees the line at the end.")
        settings, place, answer = view.settings, view.places[view.seat], view.answers[view.seat]
        heading = f"### You are seat {place:,}"
        if answer is not None:
            hat = f"Your hat was {_named(settings, view.line.hat(place))}." if view.line else ""
            return [f"{heading}\n{scene.you(view.seat)} said {_named(settings, answer)}. {hat}"]
        seen = dict(enumerate(view.window.hats, view.window.first))
        listed = ", ".join(settings.word(hat) for hat in view.window.hats)
        parts: list[Part] = [
            heading,
            _hats(settings, {place: None, **seen}, columns=5, lit=place),
            f"**From seat {view.window.first:,}** you see {listed}.",
        ]
        moves = self.game.moves(view)
        emoji = [None] * len(moves) if settings.numbered else EMOJI
        buttons = [
            scene.move(move.title(), move, emoji=e) for move, e in zip(moves, emoji, strict=False)
        ]
        if settings.hints and page == HINT:
            parts.append(f"💡 {_hint(settings, place, view.window)}")
        elif settings.hints:
            buttons.append(scene.look("Hint", HINT))
        return [*parts, f"👉 What is your hat?\n{scene.clock}", *rows(buttons, widest=3)]


def _named(settings: EndlessSettings, hat: int) -> str:
    return str(hat) if settings.numbered else colours.named(hat)


def _seat(view: EndlessView, scene: Scene, seat: int) -> str:
    place, answer = view.places[seat], view.answers[seat]
    text = f"Seat {place:,}: {scene.name(seat)}"
    if view.line is None or answer is None:
        return text
    if answer == view.line.hat(place):
        return f"{text} said {_named(view.settings, answer)} ✅"
    excuse = " (in the noise)" if place <= LONGEST_NOISE else ""
    return f"{text} said {_named(view.settings, answer)} ❌{excuse}"


def _hint(settings: EndlessSettings, place: int, window: Window) -> str:
    twin = endless.seat_to_copy(place, window.first, window.hats)
    hat = _named(settings, window.hats[twin - window.first])
    return (
        f"The hats repeat every {endless.period(window.hats)}. Seat {twin:,} is a whole number of "
        f"cycles from yours, so say what it wears: {hat}."
    )


def _first_slip(view: EndlessView, line: EndlessLine) -> str | None:
    """Worked from the last hats in the review's picture."""
    said = zip(view.places, view.answers, strict=True)
    slips = [place for place, hat in said if place > LONGEST_NOISE and hat != line.hat(place)]
    if not slips or not view.settings.hints:
        return None
    first = LONGEST_NOISE + 1
    window = Window(first, tuple(map(line.hat, range(first, first + WINDOW))))
    step = _hint(view.settings, slips[0], window)
    return f"💡 The step for seat {slips[0]:,} (tap to show): ||{step}||"


def _lessons(line: EndlessLine, slip: str | None) -> str:
    wrong = line.wrong_seats()
    last = f"the last wrong seat is **{wrong[-1]}**" if wrong else "nobody is wrong at all"
    return words.lines(
        "-# The line's first seats. A cross marks each that the plan gets wrong.",
        slip,
        f"🧠 **Best play.** Under the plan, {last}, and the endless rest are right.",
        HONESTY,
    )


def _why(settings: EndlessSettings) -> str:
    guess = (
        f"right {numbers.chance(Fraction(1, settings.colours))} of the time"
        if settings.colours
        else "only guessing"
    )
    plan = (
        "Call two lines alike if they differ in finitely many seats. The team agrees on one "
        f"version of each kind: here, the cycle run back to seat 1. {PLAN}"
    )
    return words.lines(
        "### How can nearly all be right?",
        plan if settings.hints else "This table keeps the plan a secret.",
        "✂️ **Cut short,** the trick gives nothing. The hats ahead say nothing about yours, so "
        f"against a random dealer each seat is {guess}.",
    )


def _hats(
    settings: EndlessSettings,
    hats: Mapping[int, int | None],
    columns: int,
    *,
    lit: int | None = None,
    wrong: Sequence[int] = (),
) -> Picture:
    figures = [
        Figure(
            seat,
            Paint.of(hat, numbered=settings.numbered),
            right=seat not in wrong,
            lit=seat == lit,
        )
        for seat, hat in hats.items()
    ]
    told = (
        f"Seat {seat:,}: {'hidden' if hat is None else settings.word(hat)}."
        for seat, hat in hats.items()
    )
    return hats_only(figures, columns, " ".join(told))
