"""Button ids. An id says all that a press means, so buttons outlive the process that sent them.

They stay in channels for good: a verb may be added, but never renamed.
"""

from enum import StrEnum

ANYONE = 0
"""The viewer of a leaderboard that everyone is to get their own copy of."""

IN = "in"
"""In a leaderboard's id: the season comes next, and then the board."""


class Topic(StrEnum):
    TABLE = "table"
    GAME = "game"
    LEADERBOARD = "board"
    DICE_SET = "set"
    PLAN = "plan"
    CONTEST = "contest"
    LADDER = "ladder"
    REPLAY = "replay"
    DAILY = "daily"
    TOURNAMENT = "tournament"
    SETTING = "setting"
    OPEN = "open"
    PRIVACY = "privacy"
    HELP = "help"
    COMMANDS = "commands"


class TableVerb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    ANOTHER = "another"
    READY = "ready"
    DEAL = "deal"
    ADD_TIME = "time"
    MOVE = "move"
    PRIVATE_MOVE = "peek"
    FORFEIT = "forfeit"
    LOOK = "look"
    RULES = "rules"
    REMATCH = "rematch"
    STEP = "step"
    RECORD = "record"


class GameVerb(StrEnum):
    ALONE = "alone"
    OPEN = "open"
    RULES = "rules"


class PlanVerb(StrEnum):
    OPEN = "open"
    TYPE = "type"
    TYPED = "typed"
    TAP = "tap"
    ANSWER = "answer"
    TAPPED = "tapped"
    HINT = "hint"
    SOLUTION = "solution"
    GUIDE = "guide"


class ContestVerb(StrEnum):
    FOUND = "found"
    NAMED = "named"
    JOIN = "join"
    LEAVE = "leave"
    PLAN = "plan"


class DailyVerb(StrEnum):
    START = "start"
    ASK = "ask"
    ANSWER = "answer"
    EXPLAIN = "explain"
    SHARE = "share"


class TournamentVerb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    RULES = "rules"
    MINE = "mine"
    STANDINGS = "standings"
    ASK_TO_WITHDRAW = "ask"
    WITHDRAW = "withdraw"


class Setting(StrEnum):
    ANNOUNCE = "announce"
    POSTS = "posts"
    CHANNELS = "channels"
    GAMES = "games"
    TURN = "turn"
    ASK_ZONE = "ask-zone"
    ZONE = "zone"


class OpenVerb(StrEnum):
    CHOOSE = "choose"
    BRING = "bring"
    END = "end"


class PrivacyVerb(StrEnum):
    EXPORT = "export"
    ASK = "ask"
    KEEP = "keep"
    DELETE = "delete"


def open_game(activity_id: int, verb: OpenVerb) -> str:
    return _join(Topic.OPEN, activity_id, verb)


def privacy(verb: PrivacyVerb) -> str:
    return _join(Topic.PRIVACY, verb)


def daily(day: int, verb: DailyVerb, *details: object) -> str:
    return _join(Topic.DAILY, day, verb, *details)


def tournament(tournament_id: int, verb: TournamentVerb, *page: int) -> str:
    return _join(Topic.TOURNAMENT, tournament_id, verb, *page)


def setting(which: Setting) -> str:
    return _join(Topic.SETTING, which)


def plan(target: str, verb: PlanVerb, *details: object) -> str:
    """The target is a rung's id, or a contest's."""
    return _join(Topic.PLAN, target, verb, *details)


def contest(contest_id: int, verb: ContestVerb) -> str:
    return _join(Topic.CONTEST, contest_id, verb)


def ladder(half: int | None = None) -> str:
    """The ladder itself, or the menu of one half of it."""
    return Topic.LADDER if half is None else _join(Topic.LADDER, half)


def table(table_id: int, verb: TableVerb, *details: object) -> str:
    return _join(Topic.TABLE, table_id, verb, *details)


def game(name: str, verb: GameVerb, *mode: str) -> str:
    return _join(Topic.GAME, name, verb, *mode)


def leaderboard(viewer_id: int, *board_season_and_page: object) -> str:
    return _join(Topic.LEADERBOARD, viewer_id, *board_season_and_page)


def _join(*fields: object) -> str:
    return ":".join(map(str, fields))
