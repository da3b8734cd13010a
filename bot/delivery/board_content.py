"""How each kind of activity is shown in its channel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from bot.features.announcements.rules import Post
from bot.features.daily.screens import panel as daily_screen
from bot.features.strategy.rules import Contest
from bot.features.strategy.screens import contest as contest_screen
from bot.features.table.screens import frame as table_screen
from bot.features.tournament import screens as tournament_screen
from bot.features.tournament.rules import Tournament
from bot.league.server import Automatic
from bot.screens import season
from bot.screens.game import AnyScreen
from bot.screens.parts import Screen
from bot.tables.repository import Activity
from bot.tables.table import Closure, Pace, Phase, Table


@dataclass(frozen=True)
class BoardContent:
    activity: Activity
    draw: Callable[[], Screen]
    closure: Closure | None = None
    stage: str = ""
    """Those who are awaited get one ping for each stage."""
    awaited_ids: Sequence[int] = ()
    last_pressed_id: int | None = None
    ping: Callable[[list[int], str], str] = lambda user_ids, link: link
    is_being_watched: bool = False
    """Its players are probably looking, so they get a moment to move before they are pinged."""


def posting(activity: Activity, screens: Mapping[str, AnyScreen]) -> BoardContent:
    match activity:
        case Table():
            screen = screens[activity.game.name]
            return BoardContent(
                activity,
                partial(table_screen.board, screen, activity),
                activity.closure,
                activity.stage,
                [player.id for player in activity.awaited if player.is_known],
                activity.last_pressed_id,
                partial(table_screen.ping, screen, activity),
                _is_being_watched(activity),
            )
        case Contest():
            return BoardContent(activity, partial(contest_screen.board, activity), activity.closure)
        case Tournament():
            draw = partial(tournament_screen.board, screens[activity.game], activity)
            return BoardContent(activity, draw, activity.closure)
        case _:
            assert isinstance(activity, Post)
            is_daily = activity.topic is Automatic.DAILY
            post = daily_screen.announcement if is_daily else season.closing
            return BoardContent(activity, partial(post, activity))


def _is_being_watched(table: Table) -> bool:
    has_gathered = table.phase is Phase.PLAYING or (
        table.phase is Phase.PLANNING and table.tournament_id is None
    )
    return has_gathered and table.timing.pace is Pace.LIVE
