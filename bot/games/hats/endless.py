"""The endless line on screen."""

from collections.abc import Mapping, Sequence

from bot.games.hats import colours
from bot.games.hats.panel import HINT
from bot.games.hats.pictures import Figure, Paint, endless_rows, hats_only
from bot.screens import words
from bot.screens.game import GameScreen, NextUp, Scene
from bot.screens.parts import Button, Part, Picture, Style, rows
from bot.screens.pictures import palette
from puzzles import PuzzleError
from puzzles.hats.games import endless
from puzzles.hats.games.endless import LONGEST_CYCLE, LONGEST_NOISE, STAND_INS, WINDOW, EndlessLine
from puzzles.hats.games.endless_game import Endless, EndlessSettings, EndlessView, Window, is_won
from puzzles.hats.model.colours import COLOURS, EMOJI, colour_name
from puzzles.island.game import IslandGame
from puzzles.language import N_, _, ngettext

PLAN = N_("Find the pattern in the hats that you see, and count it back to your own seat.")
GOAL = N_("The team wins if each of you names your own hat.")
WHY = "why"
EXAMPLE = EndlessLine((1, 1, 0, 0, 0, 1), (0, 1))


class EndlessScreen(GameScreen[EndlessSettings, EndlessView]):
    game = Endless()
    emoji = "♾️"
    title = N_("The endless line")
    accent = palette.VIOLET
    command = "/hats infinite"
    pitch = N_("The hats never end, and nobody hears. Yet nearly all can be right.")

    def terms(self, settings: EndlessSettings) -> str:
        hats = _("A hat can bear any number")
        if settings.colours:
            hats = ngettext("{n:,} colour", "{n:,} colours", settings.colours)
        return words.dotted(hats, None if settings.hints else _("no hints"))

    def summary(self, settings: EndlessSettings) -> str:
        setting = _(
            "You stand in a line that never ends, and see only hats ahead of you. They start as "
            "a jumble, then repeat a short pattern for ever."
        )
        return f"{setting} {_(GOAL)}"

    def rules(self, settings: EndlessSettings) -> str:
        return words.numbered(
            _(
                "You are one team, far along a line that never ends. Up to {jumble} hats at its "
                "start are a jumble. Then a pattern of up to {pattern} hats repeats for ever.",
                jumble=LONGEST_NOISE,
                pattern=LONGEST_CYCLE,
            ),
            _(
                "Lines that end the same way are a **family**. First, vote for the line that "
                "stands for each family. The rest of the endless line will answer as if it were "
                "the real one."
            ),
            _(
                "**Look** shows you the next {count} hats. Whisper a guess at your own. Nobody "
                "hears it.",
                count=WINDOW,
            ),
            _(GOAL),
        )

    def cover(self, settings: EndlessSettings) -> Picture:
        hats = {seat: EXAMPLE.hat(seat) for seat in range(1, 17)}
        return _hats(
            settings, hats, 8, caption=_("Only an example: a jumble, then a pattern from seat 7")
        )

    def bots_plan(self, settings: EndlessSettings, seats: int) -> str:
        return _(PLAN) if settings.hints else ""

    def board(self, view: EndlessView, scene: Scene) -> list[Part]:
        if view.choice is None:
            return [self.summary(view.settings), *_vote(view.settings, scene)]
        people = [seat for seat, occupant in enumerate(scene.seats) if occupant.player]
        seats = words.lines(*(_seat(view, scene, seat) for seat in people))
        if view.line is None:
            chosen = _(
                "Line **{letter}** stands for each family. Now the hats are on!", letter=view.choice
            )
            prompt = scene.ask(
                ngettext(
                    "{names}, press **Look** to see some hats ahead, and answer.",
                    "{names}, press **Look** to see some hats ahead, and answer.",
                    scene.how_many_awaited,
                    names=scene.awaited,
                )
            )
            return [
                words.lines(f"{chosen} {_(GOAL)}", seats),
                _hats(view.settings, dict.fromkeys(view.places), min(6, len(view.places))),
                words.lines(self.about_the_bots(view.settings, scene.seats), prompt),
            ]
        start = {seat: view.line.hat(seat) for seat in range(1, LONGEST_NOISE + 11)}
        caption = _("The real line. A cross: line {letter} gets that hat wrong", letter=view.choice)
        wrong = view.line.wrong_seats(view.choice)
        return [
            seats,
            _hats(view.settings, start, 10, wrong=wrong, caption=caption),
            scene.hide(_result(view, view.line, scene)),
            _lesson(view.line, view.choice),
        ]

    def told(self, move: str) -> str:
        if move in STAND_INS:
            return _("Line {letter}", letter=move)
        return _(move) if move in COLOURS else move

    def buttons(self, view: EndlessView, scene: Scene) -> list[Button]:
        if view.choice is None:
            return [scene.move(self.told(letter), letter) for letter in STAND_INS]
        if view.line:
            return [scene.look(_("Why?"), WHY)]
        return [scene.look(_("Look"), style=Style.CHOICE)]

    def next_up(self, settings: EndlessSettings, scene: Scene) -> NextUp:
        why = _("Try **The island**: learn your own eyes from what others don't do.")
        return scene.next_up(_("The island"), why, IslandGame.name, "classic")

    def panel(self, view: EndlessView, scene: Scene, page: str) -> list[Part]:
        if view.line and page == WHY:
            return _why(view)
        if view.choice is None:
            raise PuzzleError(_("The hats go on after the vote."))
        if view.seat is None or view.window is None:
            raise PuzzleError(_("Only the players may look. Everyone sees the line at the end."))
        settings, place, answer = view.settings, view.places[view.seat], view.answers[view.seat]
        heading = _("### You are seat {seat:,}", seat=place)
        if answer is not None:
            said = _("You said {colour}.", colour=_named(settings, answer))
            if scene.seats[view.seat].taken_over:
                said = _("Your time ran out, so a bot is playing your seat.")
            hat = None
            if view.line:
                worn = _named(settings, view.line.hat(place))
                hat = scene.hide(_("Your hat was {colour}.", colour=worn))
            return [words.lines(heading, said, hat)]
        seen = dict(enumerate(view.window.hats, view.window.first))
        listed = ", ".join(_word(settings, hat) for hat in view.window.hats)
        parts: list[Part] = [
            words.lines(
                heading,
                _("Your seat is in the jumble, so your answer can't lose the game.")
                if place <= LONGEST_NOISE
                else None,
            ),
            _hats(settings, {place: None, **seen}, 5, lit=place),
            _("**From seat {seat:,}** you see {hats}.", seat=view.window.first, hats=listed),
        ]
        moves = self.game.moves(view)
        emoji = [None] * len(moves) if settings.numbered else EMOJI
        buttons = [
            scene.move(self.told(move).capitalize(), move, emoji=e)
            for move, e in zip(moves, emoji, strict=False)
        ]
        if settings.hints and page == HINT:
            parts.append(f"💡 {_hint(settings, place, view.window)}")
        elif settings.hints:
            buttons.append(scene.look(_("Hint"), HINT))
        question = words.lines(_("👉 What is your hat?"), scene.clock)
        return [*parts, question, *rows(buttons, widest=3)]


def _vote(settings: EndlessSettings, scene: Scene) -> list[Part]:
    lines = [
        (
            letter,
            [
                Paint.of(EXAMPLE.stand_in(letter, seat), numbered=settings.numbered)
                for seat in range(1, 13)
            ],
            len(first),
        )
        for letter, first in STAND_INS.items()
    ]
    options = [
        _(
            "**{letter}**: {count} × {colour}, then the pattern.",
            letter=letter,
            count=len(first),
            colour=_word(settings, first[0]),
        )
        if first
        else _("**{letter}**: the pattern, right from seat 1.", letter=letter)
        for letter, first in STAND_INS.items()
    ]
    caption = _("An example: three lines of one family")
    return [
        _(
            "Lines that end the same way are a **family**. You agree on one line from each, and "
            "all answer as if it were the real one."
        ),
        endless_rows(lines, caption, caption),
        words.lines(*options),
        words.lines(
            scene.ask(
                ngettext(
                    "{names}, vote for the line that stands for each family.",
                    "{names}, vote for the line that stands for each family.",
                    scene.how_many_awaited,
                    names=scene.awaited,
                )
            ),
            None if scene.is_alone else _("-# A tie goes to the earlier letter."),
        ),
    ]


def _word(settings: EndlessSettings, hat: int) -> str:
    return str(hat) if settings.numbered else colour_name(hat)


def _named(settings: EndlessSettings, hat: int) -> str:
    return str(hat) if settings.numbered else colours.named(hat)


def _seat(view: EndlessView, scene: Scene, seat: int) -> str:
    place, answer, name = view.places[seat], view.answers[seat], scene.name(seat)
    if view.line is None or answer is None:
        return _("Seat {seat:,}: {name}", seat=place, name=name)
    return _(
        "Seat {seat:,}: {name} said {colour}",
        seat=place,
        name=name,
        colour=_named(view.settings, answer),
    )


def _result(view: EndlessView, line: EndlessLine, scene: Scene) -> str:
    if is_won(line, view.places, view.answers):
        return _("### 🎉 The team wins: you followed the pattern.")
    slips = (
        _(
            "{name} wore {colour}.",
            name=scene.name(seat),
            colour=_named(view.settings, line.hat(place)),
        )
        for seat, place in enumerate(view.places)
        if place > LONGEST_NOISE and view.answers[seat] != line.hat(place)
    )
    return words.lines(_("### 🏰 The team loses: a guess broke the pattern."), " ".join(slips))


def _lesson(line: EndlessLine, choice: str) -> str:
    def row(letter: str) -> str:
        wrong = line.wrong_seats(letter)
        told = _("Line **{letter}** gets nobody wrong.", letter=letter)
        if wrong:
            told = ngettext(
                "Line **{letter}** gets {n} seat wrong, and none after seat {last}.",
                "Line **{letter}** gets {n} seats wrong, and none after seat {last}.",
                len(wrong),
                letter=letter,
                last=wrong[-1],
            )
        return f"{'🗳️' if letter == choice else '▫️'} {told}"

    idea = _(
        "💡 You chose line {letter}, but any would do. Whichever you choose, the mistakes run "
        "out, and endlessly many are right.",
        letter=choice,
    )
    return words.lines(*map(row, STAND_INS), idea)


def _hint(settings: EndlessSettings, place: int, window: Window) -> str:
    twin = endless.seat_to_copy(place, window.first, window.hats)
    return _(
        "The hats repeat every {period} seats. Steps of {period} from your seat land on seat "
        "{twin:,}, so say what it wears: {colour}.",
        period=endless.period(window.hats),
        twin=twin,
        colour=_named(settings, window.hats[twin - window.first]),
    )


def _why(view: EndlessView) -> list[Part]:
    settings = view.settings
    parts: list[Part] = [
        words.lines(
            _("### How can nearly all be right?"),
            _(
                "Everyone sees how the line ends, so all know its family, and all answer from "
                "the same agreed line. Two lines of one family differ only up to some seat. "
                "After that seat, everyone is right."
            ),
        )
    ]
    if settings.hints and view.seat is not None and view.window:
        parts.append(f"💡 {_hint(settings, view.places[view.seat], view.window)}")
    parts.append(
        _(
            "✂️ **Cut short,** the trick gives nothing. In a line that ends, with random hats, "
            "the hats ahead say nothing about yours."
        )
    )
    parts.append(
        _(
            "🧾 These families are easy, because they have patterns. If coins chose every hat, "
            "you would need to pick from endlessly many families with no rule to follow. "
            "Mathematicians allow that with the **axiom of choice**, but no program can do it."
        )
    )
    return parts


def _hats(
    settings: EndlessSettings,
    hats: Mapping[int, int | None],
    columns: int,
    *,
    lit: int | None = None,
    wrong: Sequence[int] | None = None,
    caption: str = "",
) -> Picture:
    """With `wrong`, the hats are revealed one after another."""
    figures = [
        Figure(
            seat,
            Paint.of(hat, numbered=settings.numbered),
            right=seat not in (wrong or ()),
            lit=seat == lit,
        )
        for seat, hat in hats.items()
    ]
    told = (
        _("Seat {seat:,}: hidden.", seat=seat)
        if hat is None
        else _("Seat {seat:,}: {colour}.", seat=seat, colour=_word(settings, hat))
        for seat, hat in hats.items()
    )
    return hats_only(figures, columns, " ".join(told), caption=caption, reveal=wrong is not None)
