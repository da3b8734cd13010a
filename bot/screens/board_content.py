"""How one activity is shown in its channel: its board, and whom to ping. Features supply it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.screens.parts import Screen
from bot.tables.activity import Activity, Closure


@dataclass(frozen=True)
class BoardContent:
    activity: Activity
    draw: Callable[[], Screen]
    """It is pickled, and run in another process."""
    title: str = ""
    """For /games, which lists it while it is open."""
    closure: Closure | None = None
    stage: str = ""
    """Those who are awaited get one ping for each stage."""
    awaited_ids: Sequence[int] = ()
    last_pressed_id: int | None = None
    ping: Callable[[list[int], str], str] = lambda user_ids, link: link
    is_being_watched: bool = False
    """Its players are probably looking, so they get a moment to move before they are pinged."""
    if_ended: str | None = None
    """For /games, where ending it does more than leave it with no result."""
    seconds_between_edits: float = 0
    """For a crowd: within one stage, its presses are merged into an edit this often."""
    needs_its_thread: bool = False
    """If the bot can no longer post there, all that is open in it closes, as if it were deleted."""
    stays_deleted: bool = False
    """If somebody deletes its message, it is not posted again."""
