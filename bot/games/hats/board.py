"""The public board of a hat game."""

from collections.abc import Sequence

from bot.games.hats import colours, figures, modes, panel, plans, review
from bot.screens import words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.parts import Button, Part, Picture, Style
from bot.screens.pictures import palette
from puzzles.hats.endless_game import Endless
from puzzles.hats.game import Hats, HatSettings, HatView
from puzzles.hats.rules import PASS

MOST_NAMED_SEATS = 12

NEXT_MODE = {
    "shout": ("pass", "nobody hears a thing, and still you can beat a coin."),
    "pass": ("rainbow", "many colours, and a plan that never fails."),
    "rainbow": ("together", "everyone must be right at once."),
    "together": ("majority", "most of you must be right."),
    "majority": ("whisper", "the line again, but nobody hears."),
}


class HatsScreen(GameScreen[HatSettings, HatView]):
    game = Hats()
    emoji = "🎩"
    title = "Hat puzzles"
    accent = palette.CORAL
    command = "/hats play"
    pitch = "You see other people's hats, but not your own. Can the team name them?"

    def terms(self, settings: HatSettings) -> str:
        return modes.terms(settings)

    def rules(self, settings: HatSettings) -> str:
        return modes.rules(settings)

    def summary(self, settings: HatSettings) -> str:
        return modes.summary(settings)

    def cover(self, settings: HatSettings) -> Picture:
        seats = self.game.seating(settings).alone
        return figures.example(settings.mode, seats, settings.puzzle(seats).rules.colours)

    def bots_plan(self, settings: HatSettings, seats: int) -> str:
        return plans.plan(settings, seats) if settings.hints else ""

    def board(self, view: HatView, scene: Scene) -> list[Part]:
        mode, deals = view.settings.mode, view.settings.deals
        if view.is_over:
            last = view.past[-1]
            people = _people(scene, last.answers, last.hats)
            picture, lessons = figures.revealed(mode, last), review.lessons(view, scene)
            if deals == 1:
                return [words.lines(f"### {review.result(view)}", people), picture, lessons]
            last_deal = words.lines(f"**Last deal:** {review.result(view)}", people)
            return [
                review.record_so_far(view),
                review.record_chart(view),
                last_deal,
                picture,
                lessons,
            ]
        parts: list[Part] = []
        if view.past:
            parts += [f"**Deal {len(view.past)}:** {review.result(view)}"]
            parts += [figures.revealed(mode, view.past[-1]), review.record_so_far(view)]
        deal = f"### Deal {len(view.past) + 1} of {deals}" if deals > 1 else None
        # Someone who plays alone may have seen no lobby.
        is_new = scene.is_alone and not view.past
        goal = modes.summary(view.settings) if is_new else modes.ABOUT[mode].goal
        parts.append(words.lines(deal, goal, _people(scene, view.answers)))
        if not view.past:
            parts.append(figures.known(view))
        prompt = scene.prompt("press **Look** to see the other hats, and answer.")
        return [*parts, words.lines(self.about_the_bots(view.settings, scene.seats), prompt)]

    def outcome(self, view: HatView) -> list[str]:
        return [f"Deal {n}: {review.score(view, played)}" for n, played in enumerate(view.past, 1)]

    def buttons(self, view: HatView, scene: Scene) -> list[Button]:
        return [] if view.is_over else [scene.look("Look", style=Style.CHOICE)]

    def next_up(self, settings: HatSettings, scene: Scene) -> NextUp:
        if not settings.hints:
            # A new table would have its hints on, and give a class the next solution.
            return NextUp("Think of a better plan, and press **Rematch**.")
        if settings.mode not in NEXT_MODE:
            return scene.next_up(
                "Endless line", "nobody hears, and nearly all are right.", Endless.name
            )
        mode, why = NEXT_MODE[settings.mode]
        return scene.next_up(f"{mode.title()} mode", why, self.game.name, mode)

    def panel(self, view: HatView, scene: Scene, page: str) -> list[Part]:
        return panel.panel(view, scene, page)


def _people(scene: Scene, answers: Sequence[int | None], hats: Sequence[int] | None = None) -> str:
    """A line for each person's seat. In a crowd, those nearest to their turn."""
    people = [seat for seat, occupant in enumerate(scene.seats) if occupant.player]
    heard = sum(answers[seat] is not None for seat in people)
    first = max(0, min(heard - 2, len(people) - MOST_NAMED_SEATS))
    named = people[first : first + MOST_NAMED_SEATS]
    others = [(len(people) - len(named), "more player"), (len(answers) - len(people), "bot")]
    counted = [words.count(number, noun) for number, noun in others if number]
    lines = (
        f"Seat {seat + 1}: {scene.name(seat)}" + _said(answers[seat], hats[seat] if hats else None)
        for seat in named
    )
    return words.lines(*lines, f"-# With {words.listed(counted)}" if counted else None)


def _said(answer: int | None, hat: int | None) -> str:
    if answer is None or answer == PASS:
        return " passed" if answer else ""
    return f" said {colours.named(answer)}" + (
        "" if hat is None else " ✅" if answer == hat else " ❌"
    )
