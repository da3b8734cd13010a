"""The hat line on screen: the public board, and each seat's private panel."""

from bot.screens import words
from bot.screens.game import GameScreen, Scene
from bot.screens.hats import colours, plans, review
from bot.screens.parts import Button, Part, Picture, Row, Style, rows
from bot.screens.pictures import hats, palette
from puzzles import PuzzleError
from puzzles.hats.colours import COLOURS
from puzzles.hats.game import Hats, HatSettings, HatView

MOST_NAMED_SEATS = 12


class HatsScreen(GameScreen[HatSettings, HatView]):
    game = Hats()
    emoji = "🎩"
    title = "The hat line"
    accent = palette.CORAL
    command = "/hats play"
    pitch = "You see every hat ahead of you, but not your own. Can the team call them right?"

    def terms(self, settings: HatSettings) -> str:
        seats = f" · {settings.seats} seats" if settings.seats else ""
        return f"Shout · {settings.colours} colours{seats}"

    def rules(self, settings: HatSettings) -> str:
        return words.lines(
            "1. You are one team, lined up in a tower. First, agree a plan.",
            f"2. Everyone gets a hat at random: {words.listed(COLOURS[: settings.colours], 'or')}.",
            "3. **Look** shows you the hats ahead of you. You never see your own, or those behind.",
            "4. From seat 1 at the back, each in turn calls a colour for their own hat. "
            "Everyone hears the call, but not whether it was right. No other talking!",
            "5. Whoever is right goes free. The team wins if at most one is left in the tower.",
        )

    def cover(self, settings: HatSettings) -> Picture:
        return hats.example(settings.colours)

    def briefing(self, settings: HatSettings, *, with_bots: bool) -> str:
        return words.lines(
            "You will stand in a line and see only the hats ahead. From the back, each calls a "
            "colour for all to hear. The team wins if at most one call is wrong.",
            _bots_plan(settings.colours) if with_bots else None,
        )

    def board(self, view: HatView, scene: Scene) -> list[Part]:
        if view.reveal:
            return [
                words.lines(review.headline(view, view.reveal), _people(view, scene)),
                hats.line(view),
                review.lessons(view, view.reveal, scene),
            ]
        with_bots = any(seat.is_bot for seat in scene.seats)
        return [
            _people(view, scene),
            hats.line(view),
            *([_bots_plan(view.colours)] if with_bots else []),
            scene.prompt("press **Look** to see the hats ahead and call your colour."),
        ]

    def buttons(self, view: HatView, scene: Scene) -> list[Button]:
        return [] if view.reveal else [scene.look("Look", style=Style.CHOICE)]

    def panel(self, view: HatView, scene: Scene, page: str) -> list[Part]:
        if view.seat is None:
            raise PuzzleError("Only those in the line may look. Everyone sees the hats at the end.")
        heading = f"### You are seat {view.seat + 1} of {view.seats}"
        if view.seat < len(view.calls):
            return [words.lines(heading, _own_call(view, view.seat, scene))]
        knowledge = words.lines(
            f"**You see** {colours.tally(view.ahead, view.colours) if view.ahead else 'no hats'}",
            f"**You heard** {_heard(view)}",
        )
        parts: list[Part] = [heading, hats.line(view), knowledge]
        if not scene.is_waiting_for(view.seat):
            waiting = f"Seat {len(view.calls) + 1} is calling. You'll be pinged on your turn."
            return [*parts, waiting, Row([scene.look("Look again")])]
        calls = [
            scene.move(name.title(), name, emoji=emoji)
            for name, emoji in zip(self.game.moves(view), colours.EMOJI, strict=False)
        ]
        return [*parts, f"👉 What colour is your hat?\n{scene.clock}", *rows(calls, widest=3)]


def _bots_plan(colour_count: int) -> str:
    return f"🤖 The bots follow this plan: ||{plans.shout(colour_count)}||"


def _heard(view: HatView) -> str:
    if not view.calls:
        return "nothing yet"
    first, *later = view.calls
    if view.colours == 2:
        return colours.tally(view.calls, view.colours)
    # With more than two colours, seat 1's call plays a different part from the rest.
    then = f", then {colours.tally(later, view.colours)}" if later else ""
    return f"{colours.named(first)} from seat 1{then}"


def _own_call(view: HatView, seat: int, scene: Scene) -> str:
    caller = "Your time ran out, so a bot" if scene.seats[seat].taken_over else "You"
    called = f"{caller} called {colours.named(view.calls[seat])}."
    if view.reveal is None:
        return f"{called} The hats come off when the last seat has called."
    if seat in view.reveal.wrong:
        return f"{called} Your hat was {colours.named(view.reveal.hats[seat])}."
    return f"{called} That's right, and you go free!"


def _people(view: HatView, scene: Scene) -> str:
    """A line for each person's seat. In a crowd, those nearest to their turn."""
    people = [seat for seat, occupant in enumerate(scene.seats) if occupant.player]
    called = sum(seat < len(view.calls) for seat in people)
    first = max(0, min(called - 2, len(people) - MOST_NAMED_SEATS))
    named = people[first : first + MOST_NAMED_SEATS]
    others = [
        words.count(number, noun)
        for number, noun in [
            (len(people) - len(named), "more player"),
            (view.seats - len(people), "bot"),
        ]
        if number
    ]
    return words.lines(
        *(f"Seat {seat + 1}: {scene.name(seat)}{_call(view, seat)}" for seat in named),
        f"-# With {words.listed(others)}" if others else None,
    )


def _call(view: HatView, seat: int) -> str:
    if seat >= len(view.calls):
        return ""
    called = f" called {colours.named(view.calls[seat])}"
    if view.reveal is None:
        return called
    return f"{called} {'❌' if seat in view.reveal.wrong else '✅'}"
