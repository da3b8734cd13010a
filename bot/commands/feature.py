"""Defines the record with which a feature registers itself. See docs/adding-a-game.md."""

import bisect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from bot.commands.context import ButtonHandler, CommandContext, SlashCommand
from bot.commands.plan_target import FindTarget
from bot.delivery.server_actions import ServerActions
from bot.league.personal_data import PersonalData
from bot.league.server_removal import Greeter
from bot.runtime.background import Work
from bot.screens.board_content import BoardContent
from bot.screens.event_frame import EventFrame
from bot.screens.host_details import HostDetails
from bot.screens.switch import Switch
from bot.tables.activity import Activity, ActivityT
from bot.tables.private_threads import PrivateThreads
from bot.tables.repositories import Repositories
from bot.tables.repository import Repository
from bot.tables.scheduler import Handler
from bot.tables.service import ParentEvents, Tables
from bot.tables.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Board(Generic[ActivityT]):
    """This registers a kind of activity. Its repository has its deadline, export and deletion."""

    repository: Repository[ActivityT]
    content: Callable[[ActivityT], BoardContent]


@dataclass(frozen=True)
class Feature:
    commands: Sequence[SlashCommand] = ()
    buttons: Mapping[str, ButtonHandler] = field(default_factory=dict)
    """Handlers go by the first field of their buttons' ids."""
    boards: Sequence[Board[Any]] = ()
    deadlines: Mapping[str, Handler] = field(default_factory=dict)
    """Deadlines that are not an activity's have their handlers here, by kind."""
    opens_tables: tuple[ParentEvents, EventFrame] | None = None
    personal_data: PersonalData | None = None
    plan_targets: Mapping[str, FindTarget] = field(default_factory=dict)
    """Finders go by what comes before the first dot in their targets' ids."""
    switch: Switch | None = None
    greeter: Greeter | None = None
    chore: Work | None = None
    """This runs a while after the bot starts, and then once a day."""
    needs_the_bot: bool = True
    """If this is false, the feature also answers where only the commands are installed."""


class Registry:
    """This merges the features' records, and holds what they all build on.

    Only app.py, assembly.py and each feature.py may import it. Its lists fill as features are
    added, so a feature that keeps one must not read it until the bot is running.
    """

    def __init__(
        self,
        unit_of_work: UnitOfWork,
        tables: Tables,
        threads: PrivateThreads,
        actions: ServerActions,
        host: HostDetails,
    ) -> None:
        self.unit_of_work, self.tables = unit_of_work, tables
        self.threads, self.actions, self.host = threads, actions, host
        self.repositories = Repositories(unit_of_work)
        self.commands: list[SlashCommand] = []
        self.buttons: dict[str, ButtonHandler] = {}
        self.event_frames: dict[str, EventFrame] = {}
        self.personal_data: list[PersonalData] = []
        self.plan_targets: dict[str, FindTarget] = {}
        self.switches: list[Switch] = []
        self.greeters: list[Greeter] = []
        self.chores: list[Work] = []
        self.work_without_the_bot: set[str] = set()
        self._contents: dict[type[Activity], Callable[[Activity], BoardContent]] = {}

    def add(self, feature: Feature) -> None:
        deadlines = dict(feature.deadlines)
        for board in feature.boards:
            self.repositories.add(board.repository)
            self._contents[board.repository.activity_type] = board.content
            deadlines[board.repository.kind] = board.repository.on_deadline
        handlers = self.unit_of_work.scheduler.handlers
        taken = (self.buttons.keys() & feature.buttons) | (handlers.keys() & deadlines)
        assert not taken, f"two features use {taken}"
        handlers |= deadlines
        self.commands += feature.commands
        self.buttons |= feature.buttons
        self.plan_targets |= feature.plan_targets
        if not feature.needs_the_bot:
            self.work_without_the_bot |= {command.name for command in feature.commands}
        if feature.opens_tables:
            events, frame = feature.opens_tables
            self.tables.parents[events.kind], self.event_frames[events.kind] = events, frame
        if feature.personal_data:
            self.personal_data.append(feature.personal_data)
        if feature.greeter:
            self.greeters.append(feature.greeter)
        if feature.chore:
            self.chores.append(feature.chore)
        if feature.switch:
            bisect.insort(self.switches, feature.switch, key=lambda switch: switch.name)

    def content_of(self, activity: Activity) -> BoardContent:
        return self._contents[type(activity)](activity)


Register = Callable[[CommandContext, Registry], Feature]
