"""The island on screen: the public board, and each islander's private panel."""

from bot.games.island import review
from bot.games.island.analysis import said
from bot.games.island.pictures import Islander, island
from bot.screens import ids, words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.parts import Button, Part, Picture, Row, Style, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.island.game import STAY, IslandGame, IslandSettings, IslandView
from puzzles.island.riddles import EYES, TAKEN

WHY = "why"
TIP = (
    "-# 💡 Suppose that your eyes were each colour in turn. Would the clues be true, and would "
    "the nights have gone as they did? Sail when only one colour fits."
)


class IslandScreen(GameScreen[IslandSettings, IslandView]):
    game = IslandGame()
    emoji = "🏝️"
    title = "The island"
    accent = palette.SEA
    command = "/island play"
    first_mode = ("classic",)
    pitch = "You see all eyes but your own. Sail once you can prove your colour."

    def terms(self, settings: IslandSettings) -> str:
        return settings.mode.title() + (f" · {settings.seats} seats" if settings.seats else "")

    def rules(self, settings: IslandSettings) -> str:
        clues = (
            "one true clue"
            if settings.mode == "classic"
            else "two or three true clues, and may take a bot away"
        )
        return words.numbered(
            "**Look** shows you everyone's eyes but your own. No talking about eyes!",
            f"A stranger tells everyone {clues}.",
            "Each night, secretly choose to stay, or to sail as a colour. A perfect logician sails "
            "on the first night that they can prove their own colour.",
            "Whatever anyone chooses, the board shows what logicians would do. Who sails, and who "
            "doesn't, is your evidence.",
            "You win by matching the logician in your seat, in both night and colour. If they "
            "never sail, stay.",
        )

    def cover(self, settings: IslandSettings) -> Picture:
        others = [
            Islander(seat, eyes) for seat, eyes in enumerate(["blue", "green", "green", "blue"], 2)
        ]
        return island([Islander(1, None, lit=True), *others], "You see all eyes but your own.")

    def board(self, view: IslandView, scene: Scene) -> list[Part]:
        if view.outcomes:
            return [review.results(view, scene), _picture(view), _story(view), review.LESSON]
        people = [seat for seat, occupant in enumerate(scene.seats) if occupant.player]
        seats = " · ".join(f"`{seat + 1}` {scene.name(seat)}" for seat in people)
        prompt = scene.prompt("press **Look**, then stay or sail.")
        goal = self.pitch if view.night == 1 else None
        return [words.lines(_heading(view), goal, seats), _picture(view), _story(view), prompt]

    def buttons(self, view: IslandView, scene: Scene) -> list[Button]:
        return [
            scene.look("Why?", WHY) if view.outcomes else scene.look("Look", style=Style.CHOICE)
        ]

    def next_up(self, settings: IslandSettings, scene: Scene) -> NextUp:
        if settings.mode == "classic":
            return scene.next_up("A riddle", "new clues, every time.", self.game.name, "riddle")
        return NextUp(
            "Try **The ladder**: write a plan of your own.", Button("The ladder", ids.Topic.LADDER)
        )

    def panel(self, view: IslandView, scene: Scene, page: str) -> list[Part]:
        if view.outcomes and page == WHY:
            return review.why(view)
        seat = view.seat
        if seat is None:
            raise PuzzleError("Only the islanders may look. Everyone sees the eyes at the end.")
        if view.outcomes:
            return [review.own_result(view, seat), Row([scene.look("Why?", WHY)])]
        if view.gone[seat] is not None:
            return ["The logician in your seat has sailed. Results wait until the island is done."]
        if not scene.is_waiting_for(seat):
            waiting = "Your choice is in. You'll be pinged for the next night."
            return [words.lines(_heading(view), waiting), Row([scene.look("Look again")])]
        here = [eyes for eyes, left in zip(view.eyes, view.gone, strict=True) if left is None]
        seen = " · ".join(f"{here.count(c)} {EYES[c]}" for c in range(view.riddle.colours))
        sailed = view.sailings[seat]
        early = None
        if sailed:
            early = f"⛵ **You sailed too soon,** on night {sailed.night}. Play on for practice."
        choices = [
            scene.move("Stay" if move == STAY else f"Sail as {move}", move)
            for move in self.game.moves(view)
        ]
        return [
            words.lines(f"{_heading(view)} · you are seat {seat + 1}", early),
            _picture(view),
            words.lines(f"**You see** {seen}", _story(view), TIP if view.night == 1 else None),
            f"👉 Can you prove your colour tonight?\n{scene.clock}",
            *rows(choices, widest=2),
        ]


def _heading(view: IslandView) -> str:
    return f"### Night {view.night} of at most {view.riddle.nights}"


def _story(view: IslandView) -> str:
    """The clues, and all that has happened since. It names colours only where the view has them."""
    colours = words.listed(EYES[: view.riddle.colours], "or")
    lines = [f"🗣️ **The stranger says** that your eyes are {colours}, and:"]
    lines += [f"• {said(clue, EYES)}" for clue in view.riddle.clues]
    quiet: list[int] = []
    for night in range(1, view.night + 1):
        taken = night == view.riddle.removal_day
        sailed = [seat for seat, left in enumerate(view.gone) if left == night]
        if quiet and (taken or sailed or night == view.night):
            span = f"Night {quiet[0]}" if len(quiet) == 1 else f"Nights {quiet[0]} to {quiet[-1]}"
            lines.append(f"🌙 {span}: nobody sailed.")
            quiet = []
        if taken:
            lines.append(f"☀️ Day {night}: {_who(view, [view.gone.index(TAKEN)])} was taken away.")
        if sailed:
            lines.append(f"⛵ Night {night}: {_who(view, sailed)} sailed.")
        else:
            quiet.append(night)
    return words.lines(*lines)


def _who(view: IslandView, seats: list[int]) -> str:
    eyes = [view.eyes[seat] for seat in seats]
    seen = [f"{eyes.count(colour)} {name}" for colour, name in enumerate(EYES) if colour in eyes]
    return words.seats(seats) + (f" ({', '.join(seen)})" if seen else "")


def _picture(view: IslandView) -> Picture:
    islanders = [
        Islander(
            seat + 1,
            None if eyes is None else EYES[eyes],
            None if left is None else "taken" if left == TAKEN else f"night {left}",
            lit=seat == view.seat,
        )
        for seat, (eyes, left) in enumerate(zip(view.eyes, view.gone, strict=True))
    ]
    told = (
        f"Seat {i.seat}: {i.eyes or 'hidden'} eyes, {i.left or 'still here'}." for i in islanders
    )
    return island(islanders, " ".join(told))
