from enum import StrEnum

from bot.screens.ids import join

TOPIC = "tournament"


class TournamentVerb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    RULES = "rules"
    MINE = "mine"
    STANDINGS = "standings"
    ASK_TO_WITHDRAW = "ask"
    WITHDRAW = "withdraw"
    COME_BACK = "back"


def prefix(tournament_id: int) -> str:
    return join(TOPIC, tournament_id)


def tournament(tournament_id: int, verb: TournamentVerb, *page: int) -> str:
    return join(prefix(tournament_id), verb, *page)
