"""Shows what a tournament adds to the board of one of its matches."""

from bot.features.tournament import ids
from bot.features.tournament.ids import TournamentVerb
from bot.screens import ids as shared_ids
from bot.screens import user_text, words
from bot.screens.event_frame import Body, EventFrame
from bot.screens.game import AnyScreen
from bot.screens.ids import TableVerb
from bot.screens.parts import Button, Style
from bot.tables.table import Table
from puzzles.language import N_, _, ngettext


def _turning_up(screen: AnyScreen, table: Table) -> Body:
    assert table.due_at is not None
    one, other = (user_text.name(player.name) for player in table.players)
    text = ngettext(
        "{one} v {other}\n👉 {names}, press **Ready** to play.\n"
        "-# Anyone who isn't ready loses {when}.",
        "{one} v {other}\n👉 {names}, press **Ready** to play.\n"
        "-# Anyone who isn't ready loses {when}.",
        len(table.awaited),
        one=one,
        other=other,
        names=words.listed([user_text.name(player.name) for player in table.awaited]),
        when=words.when(table.due_at),
    )
    return [text], [Button(_("Ready"), shared_ids.table(table.id, TableVerb.READY), Style.GO)]


def _what_next(tournament_id: int) -> Button:
    return Button(_("What next?"), ids.tournament(tournament_id, TournamentVerb.MINE), Style.GO)


def _if_ended(table: Table) -> str:
    ready = [player for player in table.players if player.id in table.ready_ids]
    if len(ready) == len(table.players):
        return _(
            "Ending the match makes it a draw. In a knockout, the player who came in with the "
            "higher rating goes through."
        )
    if ready:
        return _(
            "Ending the match gives it to {name}, who pressed **Ready**.",
            name=user_text.name(ready[0].name),
        )
    return _("Ending the match makes both players lose it, as neither pressed **Ready**.")


FRAME = EventFrame(
    N_("Tournament match"),
    _turning_up,
    N_("{players} your tournament match is waiting in {game}."),
    _what_next,
    _if_ended,
)
