"""Shows the frame that every game shares: its heading, the seal, Rules and Rematch."""

from collections.abc import Mapping
from functools import partial

from bot.features.table.screens import lobby, rated
from bot.league.rules import counts
from bot.screens import fairness, ids, user_text, words
from bot.screens.board_content import BoardContent
from bot.screens.event_frame import EventFrame
from bot.screens.game import AnyScreen, Scene
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Divider, Part, Screen, Style, rows
from bot.tables.activity import Closure
from bot.tables.source import Source
from bot.tables.table import Pace, Phase, Settings, Table
from puzzles import PuzzleError
from puzzles.game import RankedGame
from puzzles.language import N_, _


def content(
    screens: Mapping[str, AnyScreen], events: Mapping[str, EventFrame], table: Table
) -> BoardContent:
    screen, event = screens[table.game.name], events[table.parent.kind] if table.parent else None
    has_gathered = table.phase is Phase.PLAYING or (table.phase is Phase.PLANNING and not event)
    # A game of many quick turns would otherwise ping on nearly every one.
    patience = 3 if table.is_hurried else 1
    return BoardContent(
        table,
        partial(board, screen, table, event),
        words.dotted(_(event.label) if event else None, _(screen.title)),
        table.closure,
        table.stage,
        [player.id for player in table.awaited if player.is_known],
        None if table.is_hurried else table.last_pressed_id,
        partial(ping, screen, table, event=event),
        patience=patience if has_gathered and table.timing.pace is Pace.LIVE else 0,
        if_ended=event.if_ended(table) if event else None,
    )


def board(screen: AnyScreen, table: Table, event: EventFrame | None = None) -> Screen:
    pace = _("a day for each move") if table.timing.pace is Pace.DAY else None
    terms = words.dotted(_(event.label) if event else None, terms_of(screen, table), pace)
    heading = f"## {screen.emoji} {_(screen.title)}\n-# {terms}"
    rules_button = Button(_("Rules"), ids.table(table.id, TableVerb.RULES))
    if table.closure is Closure.ENDED and event:
        return Screen(
            [heading, words.lines(_("A moderator ended this."), event.if_ended(table))],
            screen.accent,
        )
    if table.phase is Phase.CLOSED:
        return Screen([heading, *lobby.closed(table)], screen.accent)
    if table.phase in (Phase.LOBBY, Phase.PLANNING):
        body, buttons = (event.waiting if event else lobby.waiting)(screen, table)
        intro = words.lines(heading, None if event else _story(table.source))
        return Screen([intro, *body, *rows([*buttons, rules_button], widest=4)], screen.accent)

    view, around = table.game.view(table.state, None), scene(table)
    buttons = [*screen.buttons(view, around), rules_button]
    parts: list[Part] = [heading, *screen.board(view, around)]
    if ratings := rated.ratings(screen, table, around):
        parts.append(ratings)
    if table.phase is Phase.FINISHED and event and table.parent:
        buttons.insert(0, event.afterwards(table.parent.id))
    elif table.phase is Phase.FINISHED:
        offer = screen.next_up(table.settings, around)
        rematch = Button(_("Rematch"), ids.table(table.id, TableVerb.REMATCH), Style.GO)
        buttons = [rematch, *buttons[:-1], *filter(None, [offer.button]), rules_button]
        parts.append(f"👉 {offer.why}")
    return Screen([*parts, *rows(buttons, widest=3), *_small_print(table)], screen.accent)


def terms_of(screen: AnyScreen, table: Table) -> str:
    title = _as_posed(table.source, table.source.title) if table.source else None
    return words.dotted(title, screen.terms(table.settings))


def _story(source: Source | None) -> str | None:
    return _as_posed(source, source.story) if source else None


def _as_posed(source: Source, text: str) -> str:
    """A classic's words are translated, and a player's never are."""
    return text and (user_text.plain(text) if source.author else _(text))


def panel(screen: AnyScreen, table: Table, user_id: int, page: str) -> Screen:
    if table.phase not in (Phase.PLAYING, Phase.FINISHED):
        raise PuzzleError(_("There is nothing to look at: this game isn't being played."))
    view = table.game.view(table.state, table.seat_of(user_id))
    return Screen(screen.panel(view, scene(table), page), screen.accent)


def rules(
    screen: AnyScreen, settings: Settings, source: Source | None = None, seed: str | None = None
) -> Screen:
    fair_play = _(
        "-# 🔒 All the luck comes from a secret code, the seed. The board shows its fingerprint, "
        "the seal, from the start, and the seed itself at the end. So anyone can check that I "
        "changed nothing after seeing your moves."
    )
    fair_play = words.lines(fair_play, seed and fairness.small_print(seed, is_over=False))
    heading = _("## {emoji} {title}: the rules", emoji=screen.emoji, title=_(screen.title))
    return Screen(
        [words.lines(heading, _story(source)), screen.rules(settings), Divider(), fair_play],
        screen.accent,
    )


def ping(
    screen: AnyScreen, table: Table, user_ids: list[int], link: str, event: EventFrame | None = None
) -> str:
    if table.phase is Phase.LOBBY:
        message = N_("{players} you're invited to {game}.")
    elif table.phase is Phase.PLANNING:
        message = event.summons if event else N_("{players} your team is planning for {game}.")
    else:
        message = N_("{players} your move in {game}.")
    mentions = words.mentions(user_ids)
    return _(message, players=mentions, game=f"[{_(screen.title)}](<{link}>)")


def scene(table: Table) -> Scene:
    is_ranked = isinstance(table.game, RankedGame)
    by_bots = frozenset(move.round for move in table.moves if move.by_bot)
    return Scene(
        table.id,
        table.seats,
        table.turn,
        table.due_at,
        is_ranked,
        by_bots=by_bots,
        is_paused=table.is_paused,
    )


def _small_print(table: Table) -> list[Part]:
    """Once people have begun to play, the seal is behind **Rules** until the end."""
    finished = table.phase is Phase.FINISHED
    if not finished and any(not move.by_bot for move in table.moves):
        return []
    uncounted = _("-# A bot took over: no streak or win counts.")
    text = words.lines(
        uncounted if finished and not counts(table) else None,
        fairness.small_print(table.seed, is_over=finished),
    )
    return [Divider(), text]
