"""Defines what a game supplies to be shown. features/table/screens/frame.py adds the rest."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.screens import ids, user_text, words
from bot.screens.ids import GameVerb, TableVerb
from bot.screens.parts import Button, Menu, Part, Picture, Style
from bot.tables.table import Seat, Settings, View
from puzzles import PuzzleError
from puzzles.game import Game, SettingsT, Turn, ViewT, WrittenPlan
from puzzles.language import N_, _

PAUSED = N_("-# ⏸️ The host has paused the clock.")


@dataclass(frozen=True)
class Scene:
    """Holds the public facts around a game: who sits where, and whom it is waiting for."""

    table_id: int
    seats: tuple[Seat, ...]
    turn: Turn | None
    due_at: int | None
    """There is no deadline once the game is over, or in a replay."""
    is_ranked: bool
    is_replay: bool = False
    by_bots: frozenset[int] = frozenset()
    """A bot moved in each of these turns."""
    is_paused: bool = False

    def name(self, seat: int, turn: int | None = None) -> str:
        """Names whoever holds the seat now, or whoever moved for it in an earlier turn."""
        player = self.seats[seat].player
        if player is None:
            several = sum(other.player is None for other in self.seats) > 1
            return _("**Bot {seat}**", seat=seat + 1) if several else _("**Bot**")
        if self.seats[seat].taken_over if turn is None else turn in self.by_bots:
            return _("**Bot** (for {name})", name=user_text.plain(player.name))
        return user_text.name(player.name)

    def numbered(self, seat: int) -> str:
        """Returns the name, after a keycap with the seat's number."""
        return f"{seat + 1}\ufe0f\u20e3 {self.name(seat)}"

    @property
    def people(self) -> list[int]:
        """Returns the seats that a person took."""
        return [seat for seat, occupant in enumerate(self.seats) if occupant.player]

    @property
    def is_alone(self) -> bool:
        return sum(seat.player is not None for seat in self.seats) == 1

    def is_waiting_for(self, seat: int | None) -> bool:
        return self.turn is not None and seat in self.turn.waiting

    @property
    def awaited(self) -> str:
        """Returns the names of those whose move it is."""
        assert self.turn is not None
        return words.listed([self.name(seat) for seat in self.turn.waiting])

    @property
    def how_many_awaited(self) -> int:
        """Other languages address one person and several differently."""
        assert self.turn is not None
        return len(self.turn.waiting)

    def ask(self, sentence: str) -> str:
        """Shows a sentence that tells the `awaited` players what to do, and then until when."""
        if self.due_at is None:
            return _("⏳ Waiting for {names}", names=self.awaited)
        return f"👉 {sentence}\n{self.clock}"

    def hide(self, result: str) -> str:
        """Puts a result behind a spoiler, so the animation tells it first. A replay does not."""
        return result if self.is_replay else words.spoiler(result)

    def next_up(self, label: str, sentence: str, game: str, *mode: str) -> "NextUp":
        """Offers another game: at once for a lone player, and as a table for a group."""
        button_id = ids.game(game, GameVerb.ALONE if self.is_alone else GameVerb.OPEN, *mode)
        return NextUp(sentence, Button(label, button_id))

    @property
    def clock(self) -> str:
        assert self.due_at is not None
        when = words.when(self.due_at)
        if self.is_paused:
            return _(PAUSED)
        if self.is_ranked:
            return _(
                "-# Without a move, {name} loses the match {when}.", name=self.awaited, when=when
            )
        return _("-# Without a move, a bot takes over {when}.", when=when)

    def move(
        self,
        label: str,
        move: str,
        *,
        emoji: str | None = None,
        disabled: bool = False,
        style: Style = Style.CHOICE,
    ) -> Button:
        return Button(label, f"{self._move_id}:{move}", style, emoji, disabled)

    def private_move(self, label: str, move: str) -> Button:
        """Returns a button whose move is answered with its maker's private panel."""
        assert self.turn is not None
        button_id = ids.table(self.table_id, TableVerb.PRIVATE_MOVE, self.turn.round, move)
        return Button(label, button_id, Style.CHOICE)

    def move_menu(self, prompt: str, labels_by_move: dict[str, str]) -> Menu:
        return Menu(self._move_id, prompt, labels_by_move)

    def look(self, label: str, page: str = "", style: Style = Style.PLAIN) -> Button:
        """Returns a button that shows its presser a page of their private panel."""
        return Button(label, ids.table(self.table_id, TableVerb.LOOK, page), style)

    @property
    def _move_id(self) -> str:
        assert self.turn is not None
        return ids.table(self.table_id, TableVerb.MOVE, self.turn.round)


@dataclass(frozen=True)
class NextUp:
    """A review offers this as the thing to try next."""

    why: str
    button: Button | None = None


class GameScreen(ABC, Generic[SettingsT, ViewT]):
    game: Game[SettingsT, Any, ViewT]
    """A screen never sees the state, so it does not name that type."""
    emoji: str
    title: str
    """The title and `pitch` are marked with `N_`, and translated where they are shown."""
    also_called = ""
    """/replay also finds the game by this name."""
    accent: str
    command: str
    pitch: str
    """The pitch is one sentence that makes a newcomer want to play."""
    listed = True
    """/help offers only the games that are listed."""
    is_best_with_friends = False
    """Such a game comes first under Play with friends."""
    hides_its_result = True
    rating_note = N_("-# Ratings follow the picks, not who won.")
    first_mode: tuple[str, ...] = ()
    """/help starts this mode, where the default is too hard for a first game."""

    @property
    def family(self) -> str:
        """Returns the listed game that this one is turned on and off with."""
        return self.game.name

    @abstractmethod
    def terms(self, settings: SettingsT) -> str:
        """Returns the settings, in one short line."""

    @abstractmethod
    def rules(self, settings: SettingsT) -> str: ...

    @abstractmethod
    def cover(self, settings: SettingsT) -> Picture:
        """Returns the picture before the game starts."""

    @abstractmethod
    def board(self, view: ViewT, scene: Scene) -> list[Part]:
        """Returns the public board from a spectator's view, or the review once the game is over."""

    def buttons(self, view: ViewT, scene: Scene) -> list[Button]:
        """Returns what stands beside Rules, under the board."""
        return []

    def next_up(self, settings: SettingsT, scene: Scene) -> NextUp:
        daily = Button(_("The daily"), ids.Topic.DAILY)
        return NextUp(_("Try **The daily**: three questions and a riddle, new each day."), daily)

    def told(self, move: str) -> str:
        """Returns a move, as a replay's caption gives it."""
        return move

    def outcome(self, view: ViewT) -> list[str]:
        """Returns the final picks and score as plain text in seat order, for `oddhat verify`."""
        return []

    def summary(self, settings: SettingsT) -> str:
        """Returns what the lobby says of the game."""
        return _(self.pitch)

    def bots_plan(self, settings: SettingsT, seats: int) -> str:
        """Returns the plan that bots follow in a team game, or nothing where it is kept secret."""
        return ""

    def graded(self, settings: SettingsT, plan: WrittenPlan) -> str:
        """Says how good the team's written plan is, in a game that takes one."""
        return ""

    def about_the_bots(self, settings: SettingsT, seats: Sequence[Seat]) -> str:
        """Nobody can cooperate with bots without knowing their plan."""
        plan = any(seat.is_bot for seat in seats) and self.bots_plan(settings, len(seats))
        return (
            _("🤖 The bots follow this plan (tap to show): ||{plan}||", plan=plan) if plan else ""
        )

    def panel(self, view: ViewT, scene: Scene, page: str) -> list[Part]:
        """Returns one person's private panel, from their own view. "" is the first page."""
        raise PuzzleError(_("Everything in this game is on the board."))


AnyScreen = GameScreen[Settings, View]
