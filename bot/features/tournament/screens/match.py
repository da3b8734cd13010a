"""What a tournament adds to the board of one of its matches."""

from bot.features.tournament import ids
from bot.features.tournament.ids import TournamentVerb
from bot.screens import ids as shared_ids
from bot.screens import user_text, words
from bot.screens.event_frame import Body, EventFrame
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Style
from bot.tables.table import Table


def _turning_up(table: Table) -> Body:
    assert table.due_at is not None
    awaited = words.listed([user_text.name(player.name) for player in table.awaited])
    text = words.lines(
        " v ".join(user_text.name(player.name) for player in table.players),
        f"👉 {awaited}, press **Ready** to play.",
        f"-# A no-show loses {words.when(table.due_at)}.",
    )
    return [text], [Button("Ready", shared_ids.table(table.id, TableVerb.READY), Style.GO)]


def _what_next(tournament_id: int) -> Button:
    return Button("What next?", ids.tournament(tournament_id, TournamentVerb.MINE), Style.GO)


def _if_ended(table: Table) -> str:
    ready = [player for player in table.players if player.id in table.ready_ids]
    if len(ready) == len(table.players):
        return "Ending the match makes it a draw. In a knockout, the higher seed goes through."
    if ready:
        return (
            f"Ending the match gives it to {user_text.name(ready[0].name)}, who pressed **Ready**."
        )
    return "Ending the match makes both players lose it, as neither pressed **Ready**."


FRAME = EventFrame(
    "Tournament", _turning_up, "your tournament match is waiting in", _what_next, _if_ended
)
