"""Shows what a night adds to the board of a team's table."""

from bot.features.night.screens import tasks
from bot.features.table.screens import team_plan
from bot.screens import ids, user_text, words
from bot.screens.event_frame import Body, EventFrame
from bot.screens.game import PAUSED, AnyScreen
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Style
from bot.tables.table import Table
from puzzles.language import N_, _, ngettext


def _huddle(screen: AnyScreen, table: Table) -> Body:
    assert table.due_at is not None
    # A team with no thread has its table where the others can read it.
    __, plan_buttons = team_plan.on_the_board(screen, table)
    plan = [_("📜 The team has a written plan.")] if table.plan else []
    prompt = ngettext(
        "👉 {names}, talk it over, then press **Ready**.",
        "👉 {names}, talk it over, then press **Ready**.",
        len(table.awaited),
        names=words.listed([user_text.name(player.name) for player in table.awaited]),
    )
    clock = (
        _(PAUSED) if table.is_paused else _("-# Play starts {when}.", when=words.when(table.due_at))
    )
    task = words.lines(
        screen.about_the_bots(table.settings, table.seats), prompt, clock, _away(table)
    )
    ready = Button(_("Ready"), ids.table(table.id, TableVerb.READY), Style.GO)
    return [screen.summary(table.settings), screen.cover(table.settings), *plan, task], [
        ready,
        *plan_buttons,
    ]


def _away(table: Table) -> str | None:
    away = [seat.player for seat in table.seats if seat.player and seat.is_bot]
    names = [user_text.name(player.name) for player in away if player.id not in table.ready_ids]
    if not names:
        return None
    return ngettext(
        "-# {names}, press **Ready** if you are back, or a bot plays for you.",
        "-# {names}, press **Ready** if you are back, or bots play for you.",
        len(names),
        names=words.listed(names),
    )


def _if_ended(table: Table) -> str:
    return _("The team keeps its points for the deals that it has finished.")


FRAME = EventFrame(
    N_("Club night"),
    _huddle,
    N_("{players} your team is planning for {game}."),
    tasks.my_team,
    _if_ended,
)
