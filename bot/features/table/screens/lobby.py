"""Shows a table with no game running: gathering players, planning, or closed."""

from bot.features.table.screens import rated, team_plan
from bot.screens import ids, user_text, words
from bot.screens.event_frame import Body
from bot.screens.game import AnyScreen
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Part, Row, Screen, Style, notice
from bot.tables import places
from bot.tables.activity import Closure
from bot.tables.lobby import no_shows
from bot.tables.player import Player
from bot.tables.table import Phase, Table
from puzzles.game import RankedGame, Sides
from puzzles.language import N_, _, ngettext

MOST_NAMES = 20


def waiting(screen: AnyScreen, table: Table) -> Body:
    (*about, task), buttons = (_gathering if table.phase is Phase.LOBBY else _planning)(
        screen, table
    )
    plan, plan_buttons = team_plan.on_the_board(screen, table)
    return [*about, *plan, task], [*buttons, *plan_buttons]


def _gathering(screen: AnyScreen, table: Table) -> Body:
    assert table.due_at is not None
    text, buttons = _open_lobby(table) if table.invited_id is None else _challenge(table)
    closes = _("-# If nobody starts it, this table closes {when}.", when=words.when(table.due_at))
    is_unrated = isinstance(table.game, RankedGame) and places.lacks_the_bot(table.server_id)
    return [
        _(rated.NO_LEAGUE) if is_unrated else screen.summary(table.settings),
        screen.cover(table.settings),
        words.lines(text, closes),
    ], buttons


def _planning(screen: AnyScreen, table: Table) -> Body:
    assert table.due_at is not None
    prompt = ngettext(
        "👉 {names}, agree a plan in this channel, then press **Ready**.\n"
        "-# The hats are dealt {when}. {host} can **Deal** now, or **Add time**.",
        "👉 {names}, agree a plan in this channel, then press **Ready**.\n"
        "-# The hats are dealt {when}. {host} can **Deal** now, or **Add time**.",
        len(table.awaited),
        names=_names(table.awaited),
        when=words.when(table.due_at),
        host=_host(table),
    )
    buttons = [
        _button(table, _("Ready"), TableVerb.READY, Style.GO),
        _button(table, _("Deal"), TableVerb.DEAL),
        _button(table, _("Add time"), TableVerb.ADD_TIME),
    ]
    task = words.lines(screen.about_the_bots(table.settings, table.seats), prompt)
    return [screen.summary(table.settings), screen.cover(table.settings), task], buttons


def closed(table: Table) -> list[Part]:
    match table.closure:
        case Closure.NO_SHOW:
            absent = no_shows(table)
            present = [player for player in table.players if player not in absent]
            if present:
                why = _(
                    "{absent} didn't play, so {present} takes the match. No rating changes.",
                    absent=_names(absent),
                    present=_names(present),
                )
            else:
                why = _(
                    "{absent} didn't play, so both lose. No rating changes.", absent=_names(absent)
                )
        case Closure.EXPIRED:
            why = _("Nobody started this game in time, so the table has closed.")
        case Closure.DECLINED:
            why = _("The invitation was declined. Maybe another time!")
        case Closure.HOST_LEFT:
            why = _("{host} closed this table.", host=_host(table))
        case Closure.TIME_UP:
            why = _("This round is over. The deals that you finished still count.")
        case Closure.UNSEEN:
            why = _("Nobody came back to this game for a week, so it has no result.")
        case Closure.ENDED:
            why = _("This game was ended early, so it has no result.")
        case _:
            why = _("I could no longer post in this channel, so the game has no result.")
    return [why] if table.parent else [why, Row([_another(table.id)])]


def full(table_id: int) -> Screen:
    return notice(_("This table is full, but you can open your own."), _another(table_id))


def _open_lobby(table: Table) -> tuple[str, list[Button]]:
    people, most = len(table.players), table.seating.most
    bots = table.size - people
    if table.is_full:
        task = _("The table is full. Any player can press **Start**.")
    elif bots:
        task = ngettext(
            "Press **Join** for a seat. {host} can press **Start** to play with a bot.",
            "Press **Join** for a seat. {host} can press **Start** to play with {n} bots.",
            bots,
            host=_host(table),
        )
    else:
        task = _("Press **Join** for a seat. {host} can press **Start**.", host=_host(table))
    seated = _(
        "Seated ({people} of {most}): {names}",
        people=people,
        most=most,
        names=_names(table.players),
    )
    buttons = [
        _another(table.id)
        if table.is_full
        else _button(table, _("Join"), TableVerb.JOIN, Style.CHOICE),
        _button(table, _("Leave"), TableVerb.LEAVE),
        _button(table, _("Start"), TableVerb.START, Style.GO),
    ]
    return f"{seated}\n👉 {task}", buttons


def _challenge(table: Table) -> tuple[str, list[Button]]:
    buttons = [
        _button(table, _("Accept"), TableVerb.JOIN, Style.GO),
        _button(table, _("Decline"), TableVerb.LEAVE),
    ]
    if table.game.sides is Sides.RIVALS:
        message = N_("{host} has made a challenge.\n👉 {guest}, do you accept?")
    else:
        message = N_("{host} would like a game.\n👉 {guest}, do you accept?")
    return _(message, host=_host(table), guest=_names(table.awaited)), buttons


def _button(table: Table, label: str, verb: TableVerb, style: Style = Style.PLAIN) -> Button:
    return Button(label, ids.table(table.id, verb), style)


def _another(table_id: int) -> Button:
    return Button(_("New table"), ids.table(table_id, TableVerb.ANOTHER))


def _host(table: Table) -> str:
    return _names([player for player in table.players if player.id == table.host_id])


def _names(players: list[Player]) -> str:
    return words.listed([user_text.name(player.name) for player in players], most=MOST_NAMES)
