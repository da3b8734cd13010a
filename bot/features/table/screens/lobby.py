"""A table with no game running: gathering players, planning, or closed."""

from bot.screens import ids, user_text, words
from bot.screens.event_frame import Body
from bot.screens.game import AnyScreen
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Part, Row, Screen, Style, notice
from bot.tables.activity import Closure
from bot.tables.player import Player
from bot.tables.table import Phase, Table
from puzzles.game import Sides

MOST_NAMES = 20


def waiting(screen: AnyScreen, table: Table) -> Body:
    if table.phase is Phase.LOBBY:
        return _gathering(screen, table)
    return _planning(screen, table)


def _gathering(screen: AnyScreen, table: Table) -> Body:
    assert table.due_at is not None
    text, buttons = _open_lobby(table) if table.invited_id is None else _challenge(table)
    closes = f"-# This table closes {words.when(table.due_at)}."
    return [
        screen.summary(table.settings),
        screen.cover(table.settings),
        words.lines(text, closes),
    ], buttons


def _planning(screen: AnyScreen, table: Table) -> Body:
    assert table.due_at is not None
    prompt = words.lines(
        f"👉 {_names(table.awaited)}, agree a plan in this channel, then press **Ready**.",
        f"-# The deal comes {words.when(table.due_at)}. "
        f"{_host(table)} can deal now, or add {words.span(table.timing.seconds(Phase.PLANNING))}.",
    )
    buttons = [
        _button(table, "Ready", TableVerb.READY, Style.GO),
        _button(table, "Deal", TableVerb.DEAL),
        _button(table, "Add time", TableVerb.ADD_TIME),
    ]
    task = words.lines(screen.about_the_bots(table.settings, table.seats), prompt)
    return [screen.summary(table.settings), screen.cover(table.settings), task], buttons


def closed(table: Table) -> list[Part]:
    match table.closure:
        case Closure.NO_SHOW:
            absent = [player for player in table.players if player.id not in table.ready_ids]
            present = [player for player in table.players if player.id in table.ready_ids]
            outcome = f"{_names(present)} takes the match" if present else "nobody wins it"
            why = f"{_names(absent)} didn't play, so {outcome}. No rating changes."
        case Closure.EXPIRED:
            why = "Nobody started this game in time, so the table has closed."
        case Closure.DECLINED:
            why = "The invitation was declined. Maybe another time!"
        case Closure.HOST_LEFT:
            why = f"{_host(table)} closed this table."
        case Closure.ENDED:
            why = "This game was ended early, so it has no result."
        case _:
            why = "This game lost its channel, so it has no result."
    return [why] if table.parent else [why, Row([_another(table.id)])]


def full(table_id: int) -> Screen:
    return notice("This table is full, but you can open your own.", _another(table_id))


def _open_lobby(table: Table) -> tuple[str, list[Button]]:
    people, most = len(table.players), table.seating.most
    bots = table.seating.seats_for(people) - people
    if table.is_full:
        task = "The table is full. Any player can press **Start**."
    else:
        fill = f" to play with {'a bot' if bots == 1 else f'{bots} bots'}" if bots else ""
        task = f"Press **Join** for a seat. {_host(table)} can press **Start**{fill}."
    buttons = [
        _another(table.id)
        if table.is_full
        else _button(table, "Join", TableVerb.JOIN, Style.CHOICE),
        _button(table, "Leave", TableVerb.LEAVE),
        _button(table, "Start", TableVerb.START, Style.GO),
    ]
    return f"Seated ({people} of {most}): {_names(table.players)}\n👉 {task}", buttons


def _challenge(table: Table) -> tuple[str, list[Button]]:
    buttons = [
        _button(table, "Accept", TableVerb.JOIN, Style.GO),
        _button(table, "Decline", TableVerb.LEAVE),
    ]
    news = "has made a challenge" if table.game.sides is Sides.RIVALS else "would like a game"
    text = f"{_host(table)} {news}.\n👉 {_names(table.awaited)}, do you accept?"
    return text, buttons


def _button(table: Table, label: str, verb: TableVerb, style: Style = Style.PLAIN) -> Button:
    return Button(label, ids.table(table.id, verb), style)


def _another(table_id: int) -> Button:
    return Button("New table", ids.table(table_id, TableVerb.ANOTHER))


def _host(table: Table) -> str:
    return _names([player for player in table.players if player.id == table.host_id])


def _names(players: list[Player]) -> str:
    return words.listed([user_text.name(player.name) for player in players], most=MOST_NAMES)
