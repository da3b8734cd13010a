"""A feature says here how an activity is shown in its channel: its board, and whom to ping."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.screens.parts import Screen
from bot.tables.activity import Activity, Closure


@dataclass(frozen=True)
class BoardContent:
    activity: Activity
    draw: Callable[[], Screen]
    """This function is pickled, and run in another process."""
    title: str = ""
    """/games lists an open activity under this title."""
    closure: Closure | None = None
    stage: str = ""
    """Those who are awaited get one ping for each stage."""
    awaited_ids: Sequence[int] = ()
    last_pressed_id: int | None = None
    ping: Callable[[list[int], str], str] = lambda user_ids, link: link
    patience: int = 0
    """Players who are probably looking get so many moments to move before they are pinged."""
    if_ended: str | None = None
    """/games says this where ending the activity does more than leave it with no result."""
    seconds_between_edits: float = 0
    """Within one stage, a crowd's presses are merged into an edit this often."""
    needs_its_thread: bool = False
    """If the bot can no longer post in the thread, all that is open there closes."""
    stays_deleted: bool = False
    """If somebody deletes the board's message, it is not posted again."""
