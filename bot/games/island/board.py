"""Shows the island's public board, and each islander's private panel."""

from bot.games.island import chain, figures, review
from bot.games.island.analysis import said
from bot.games.island.pictures import Islander, island
from bot.screens import ids, words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.parts import Button, Part, Picture, Row, Style, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.island.colours import eye_counts, eye_name
from puzzles.island.game import STAY, IslandGame, IslandSettings, IslandView
from puzzles.island.riddles import EYES, TAKEN
from puzzles.language import N_, _, ngettext

WHY, NIGHTS, CHAIN = "why", "nights", "chain"
TIP = N_(
    "-# 💡 Suppose that your eyes were each colour in turn. Would the clues be true, and would "
    "the nights have gone as they did? Sail when only one colour fits."
)
GOAL = N_(
    "You see all eyes but your own. Sail once you can prove your colour: you win by leaving on "
    "the very first night that you could be sure. If you never can, stay."
)


class IslandScreen(GameScreen[IslandSettings, IslandView]):
    game = IslandGame()
    emoji = "🏝️"
    title = N_("The island")
    accent = palette.SEA
    command = "/island play"
    first_mode = ("classic",)
    pitch = N_("You see all eyes but your own. Sail once you can prove your colour.")

    def terms(self, settings: IslandSettings) -> str:
        return words.dotted(
            _("Classic") if settings.mode == "classic" else _("Riddle"),
            ngettext("{n} seat", "{n} seats", settings.seats) if settings.seats else None,
        )

    def summary(self, settings: IslandSettings) -> str:
        return _(GOAL)

    def rules(self, settings: IslandSettings) -> str:
        return words.numbered(
            _("**Look** shows you everyone's eyes but your own. No talking about eyes!"),
            _("A stranger tells everyone one true clue.")
            if settings.mode == "classic"
            else _("A stranger tells everyone two or three true clues, and may take a bot away."),
            _(
                "Each night, secretly choose to stay, or to sail and name your colour. Say the "
                "clue is “at least 1 of you has blue eyes”, and you see no blue. Then it must be "
                "you: sail!"
            ),
            _(
                "Whatever anyone chooses, the board shows what perfect thinkers would do. Who "
                "sails, and who doesn't, is a clue too."
            ),
            _(
                "You win by sailing as the right colour, on the first night that you could prove "
                "it. If you never could, you win by staying."
            ),
        )

    def cover(self, settings: IslandSettings) -> Picture:
        others = [
            Islander(seat, eyes) for seat, eyes in enumerate(["blue", "green", "green", "blue"], 2)
        ]
        return island(
            [Islander(1, None, lit=True), *others],
            _("An example: you see all eyes but your own."),
            caption=_("Only an example: what seat 1 might see"),
        )

    def board(self, view: IslandView, scene: Scene) -> list[Part]:
        if view.outcomes:
            return [
                figures.played_through(view),
                scene.hide(review.results(view, scene)),
                _(review.LESSON),
            ]
        people = [seat for seat, occupant in enumerate(scene.seats) if occupant.player]
        seats = words.dotted(
            *(_("Seat {seat:,}: {name}", seat=seat + 1, name=scene.name(seat)) for seat in people)
        )
        prompt = scene.ask(
            ngettext(
                "{names}, press **Look**, then stay or sail.",
                "{names}, press **Look**, then stay or sail.",
                scene.how_many_awaited,
                names=scene.awaited,
            )
        )
        goal = _(GOAL) if view.night == 1 else None
        return [words.lines(_heading(view), goal, seats), figures.known(view), _story(view), prompt]

    def told(self, move: str) -> str:
        return _("Stay") if move == STAY else _("Sail as {colour}", colour=eye_name(move))

    def buttons(self, view: IslandView, scene: Scene) -> list[Button]:
        if view.outcomes:
            return [scene.look(_("Why?"), WHY)]
        return [scene.look(_("Look"), style=Style.CHOICE)]

    def next_up(self, settings: IslandSettings, scene: Scene) -> NextUp:
        if settings.mode == "classic":
            why = _("Try **A riddle**: new clues, every time.")
            return scene.next_up(_("A riddle"), why, self.game.name, "riddle")
        return NextUp(
            _("Try **The ladder**: write a plan of your own."),
            Button(_("The ladder"), ids.Topic.LADDER),
        )

    def panel(self, view: IslandView, scene: Scene, page: str) -> list[Part]:
        if view.outcomes and page in (WHY, NIGHTS, CHAIN):
            return _why(view, scene, page)
        seat = view.seat
        if seat is None:
            raise PuzzleError(_("Only the islanders may look. Everyone sees the eyes at the end."))
        if view.outcomes:
            return [scene.hide(review.result(view, scene, seat)), Row([scene.look(_("Why?"), WHY)])]
        if not scene.is_waiting_for(seat):
            return _waiting(view, scene, seat)
        here = [eyes for eyes, left in zip(view.eyes, view.gone, strict=True) if left is None]
        counts = {EYES[eyes]: here.count(eyes) for eyes in range(len(EYES)) if eyes in here}
        seen = _("**You see** {eyes} still on the island", eyes=eye_counts(counts, counts.values()))
        early = None
        if sailed := view.sailings[seat]:
            early = _(
                "⛵ **You sailed too soon,** on night {night}. Play on for practice, so that the "
                "others can't tell.",
                night=sailed.night,
            )
        choices = [scene.move(self.told(move), move) for move in self.game.moves(view)]
        return [
            words.lines(
                words.dotted(_heading(view), _("you are seat {seat}", seat=seat + 1)), early
            ),
            figures.known(view),
            words.lines(
                seen if counts else _("**You are the last one** on the island."),
                _story(view),
                _(TIP) if view.night == 1 else None,
            ),
            words.lines(_("👉 Can you prove your colour tonight?"), scene.clock),
            *rows(choices, widest=2),
        ]


def _why(view: IslandView, scene: Scene, page: str) -> list[Part]:
    back, has_chain = Row([scene.look(_("Back"), WHY)]), bool(chain.links_of(view))
    if page == NIGHTS:
        return [*review.night_by_night(view), back]
    if page == CHAIN and has_chain:
        return [*chain.of_game(view, scene), back]
    onward = [scene.look(_("Night by night"), NIGHTS, Style.CHOICE)]
    if has_chain:
        onward.append(scene.look(_("What did the stranger tell them?"), CHAIN, Style.CHOICE))
    return [*review.why(view), Row(onward)]


def _waiting(view: IslandView, scene: Scene, seat: int) -> list[Part]:
    if sailed := view.sailings[seat]:
        told = _(
            "⛵ You sailed as {colour} on night {night}. The results come when the island is done.",
            colour=eye_name(EYES[sailed.colour]),
            night=sailed.night,
        )
    elif night := view.gone[seat]:
        told = _(
            "A perfect thinker in your seat sailed on night {night}, so your game is over. The "
            "reason comes when the island is done.",
            night=night,
        )
    else:
        told = _("You stay tonight. If there is more for you to decide, you'll be pinged.")
    if view.gone[seat] is not None:
        return [told]
    return [words.lines(_heading(view), told), Row([scene.look(_("Look again"))])]


def _heading(view: IslandView) -> str:
    return _("### Night {night} of at most {most}", night=view.night, most=view.riddle.nights)


def _clues(view: IslandView) -> str:
    colours = words.listed([*map(eye_name, EYES[: view.riddle.colours])], "or")
    return words.lines(
        _("🗣️ **The stranger says:** Your eyes are {colours}.", colours=colours),
        *(f"• {said(clue, EYES)}" for clue in view.riddle.clues),
    )


def _story(view: IslandView) -> str:
    """Tells the clues and all that has happened since, with only the colours that the view has."""
    lines = [_clues(view)]
    quiet: list[int] = []
    for night in range(1, view.night + 1):
        taken = night == view.riddle.removal_day
        sailed = [seat for seat, left in enumerate(view.gone) if left == night]
        if quiet and (taken or sailed or night == view.night):
            lines.append(
                _("🌙 Night {night}: nobody sailed.", night=quiet[0])
                if len(quiet) == 1
                else _(
                    "🌙 Nights {first} to {last}: nobody sailed.", first=quiet[0], last=quiet[-1]
                )
            )
            quiet = []
        if taken:
            lines.append(
                _(
                    "☀️ Day {day}: {who} was taken away.",
                    day=night,
                    who=_who(view, [view.gone.index(TAKEN)]),
                )
            )
        if sailed:
            lines.append(
                ngettext(
                    "⛵ Night {night}: {who} sailed.",
                    "⛵ Night {night}: {who} sailed.",
                    len(sailed),
                    night=night,
                    who=_who(view, sailed),
                )
            )
        else:
            quiet.append(night)
    return words.lines(*lines)


def _who(view: IslandView, seats: list[int]) -> str:
    eyes = [view.eyes[seat] for seat in seats]
    seen = {name: eyes.count(colour) for colour, name in enumerate(EYES) if colour in eyes}
    return words.seats(seats) + (f" ({eye_counts(seen, seen.values())})" if seen else "")
