"""A tournament: its board in the channel, its whole standings, and a player's own match."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from bot.features.tournament import ids
from bot.features.tournament.ids import TournamentVerb
from bot.features.tournament.rules import FEWEST_PLAYERS, Format, Match, Tournament, Turnout
from bot.features.tournament.screens import pictures
from bot.features.tournament.standings import Place, gives_points, places
from bot.league.rules import FEWEST_ENTRANTS
from bot.screens import ids as shared_ids
from bot.screens import numbers, season, user_text, words
from bot.screens.board_content import BoardContent
from bot.screens.game import AnyScreen
from bot.screens.ids import GameVerb
from bot.screens.parts import Button, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from bot.tables.activity import Closure
from bot.tables.table import Pace, Phase

ON_THE_BOARD = 8
ON_A_PAGE = 32
MOST_NAMES = 32
SEEDINGS = "-# Each player is known by their seed, in brackets."

_CALLED_OFF = {
    Closure.EXPIRED: f"Fewer than {FEWEST_PLAYERS} signed up in time, so it has been called off.",
    Closure.ENDED: "It was ended early, so it has no result.",
    Closure.CHANNEL_GONE: "It lost its channel, so it has no result.",
}


def title(screen: AnyScreen, tournament: Tournament) -> str:
    return f"{tournament.format.title()} tournament: {screen.title}"


def content(screens: Mapping[str, AnyScreen], tournament: Tournament) -> BoardContent:
    screen = screens[tournament.game]
    draw = partial(board, screen, tournament)
    return BoardContent(tournament, draw, title(screen, tournament), tournament.closure)


def board(screen: AnyScreen, tournament: Tournament) -> Screen:
    terms = words.dotted(
        "A day a turn" if tournament.timing.pace is Pace.DAY else "Live",
        season.stakes(official=tournament.official) if tournament.is_open else None,
    )
    heading = f"## 🏟️ {title(screen, tournament)}\n-# {terms}"
    if tournament.closure:
        return Screen([heading, _CALLED_OFF[tournament.closure]], palette.GOLD)
    body = _progress(tournament) if tournament.rounds else _sign_up(screen, tournament)
    return Screen([heading, *body], palette.GOLD)


def standings(tournament: Tournament, number: int) -> Screen:
    order = places(tournament)
    pages = ceil(len(order) / ON_A_PAGE)
    rows = (_row(tournament, p) for p in order[(number - 1) * ON_A_PAGE : number * ON_A_PAGE])
    parts: list[Part] = [words.lines("### Standings", SEEDINGS, *rows)]
    if pages > 1:
        label = "Next" if number < pages else "Back"
        parts.append(
            Row([_button(tournament, label, TournamentVerb.STANDINGS, number % pages + 1)])
        )
    return Screen(parts, palette.GOLD)


def rules(screen: AnyScreen, tournament: Tournament) -> Screen:
    how = (
        "Everyone plays every round, against someone on equal points where possible. A win or a "
        "bye is 1 point, and a draw ½. Ties go by your rivals' points, and then by your picks."
        if tournament.format is Format.SWISS
        else "Lose, and you're out. The top seeds get any byes. A draw goes to the better picks, "
        "and then to the higher seed."
    )
    wait = words.span(tournament.timing.seconds(Phase.PLANNING))
    text = words.lines(
        "## 🏟️ The tournament",
        words.numbered(
            "Seeds go by rating. Each round is one ranked match.",
            how,
            f"You're pinged for each match, and have {wait} to press **Ready**. A no-show loses.",
            "If you miss a round, you sit out until you press **I'm back**."
            if tournament.format is Format.SWISS
            else "If neither player comes, both are out.",
            "Those who played finish above those who didn't. If you withdraw, you can't win.",
            "If you have to go, **My match** lets you withdraw, so that nobody waits for you.",
        ),
        "### A ranked match",
        screen.rules(screen.game.usual_settings()),
    )
    return Screen([text], palette.GOLD)


def own_match(tournament: Tournament, seeding: int | None, link: str | None) -> Screen:
    if seeding is None or not tournament.rounds:
        return notice("You have no match in this tournament.")
    place = next(place for place in places(tournament) if place.seeding == seeding)
    matches = tournament.matches_of(seeding)
    has_a_place = matches[0].results and not tournament.has_withdrawn(seeding)
    row, match = _row(tournament, place) if has_a_place else None, matches[-1]
    rival = match.rival_of(seeding)
    if not tournament.is_open:
        return notice(words.lines(row, "The tournament is over."))
    withdraw = _button(tournament, "Withdraw…", TournamentVerb.ASK_TO_WITHDRAW)
    buttons = [withdraw] if tournament.has_a_match_to_come(seeding) else []
    if rival is not None and not match.results:
        where = f" [Go to your match](<{link}>)." if link else ""
        news = f"You're playing {user_text.name(tournament.entrants[rival].name)}.{where}"
        return notice(words.lines(row, news), *buttons)
    if tournament.has_withdrawn(seeding):
        news = "You have withdrawn."
    elif tournament.is_knocked_out(seeding):
        news = "You're out of this one."
    elif tournament.can_come_back(seeding):
        news = "You missed a round, so you are sitting out. Press **I'm back** to play the next."
        buttons.insert(0, _come_back(tournament))
    elif match not in tournament.rounds[-1]:
        news = "You are sitting out this round." + " You'll be pinged for the next." * len(buttons)
    elif match.table_id is None:
        why = "You have a bye" if rival is None else "Your rival has withdrawn"
        news = f"{why}, so this round counts as a win."
    elif not buttons:
        news = "That was your last match. The standings are final once the others end."
    else:
        news = "Your match is done. You'll be pinged for the next round."
    return notice(words.lines(row, news), *buttons, _practise(tournament))


def withdrawal(tournament: Tournament) -> Screen:
    buttons = [
        _button(tournament, "Keep playing", TournamentVerb.MINE, style=Style.CHOICE),
        _button(tournament, "Withdraw", TournamentVerb.WITHDRAW, style=Style.DANGER),
    ]
    return notice("If you withdraw, you lose every match that you have yet to start.", *buttons)


def _come_back(tournament: Tournament) -> Button:
    return _button(tournament, "I'm back", TournamentVerb.COME_BACK, style=Style.GO)


def _practise(tournament: Tournament) -> Button:
    return Button("Play the bot", shared_ids.game(tournament.game, GameVerb.ALONE), Style.GO)


def _sign_up(screen: AnyScreen, tournament: Tournament) -> list[Part]:
    assert tournament.due_at is not None
    names = [user_text.name(player.name) for player in tournament.entrants]
    short = FEWEST_PLAYERS - len(names)
    outlook = (
        f"It needs {words.count(short, 'more player')}."
        if short > 0
        else f"{user_text.name(tournament.host.name)} can **Start** it now."
    )
    length = f"{tournament.length} rounds" if short <= 0 else "A few rounds"
    buttons = [
        _button(tournament, "Join", TournamentVerb.JOIN, style=Style.CHOICE),
        _button(tournament, "Leave", TournamentVerb.LEAVE),
        _button(tournament, "Start", TournamentVerb.START, style=Style.GO),
        _button(tournament, "Rules", TournamentVerb.RULES),
    ]
    return [
        f"{length} of ranked matches, on boards that nobody has seen.",
        screen.cover(screen.game.usual_settings()),
        words.lines(
            f"Signed up ({len(names)}): {words.listed(names, most=MOST_NAMES)}" if names else None,
            f"👉 Press **Join** to play. {outlook}",
            f"-# It starts by itself {words.when(tournament.due_at)}.",
            f"-# Season points go to those who play a match to its end, "
            f"if at least {FEWEST_ENTRANTS} do."
            if tournament.official
            else None,
        ),
        Row(buttons),
    ]


def _progress(tournament: Tournament) -> list[Part]:
    order = places(tournament)
    rows = words.lines(SEEDINGS, *(_row(tournament, place) for place in order[:ON_THE_BOARD]))
    buttons = [_button(tournament, "Rules", TournamentVerb.RULES)]
    if len(order) > ON_THE_BOARD:
        buttons.insert(0, _button(tournament, "Standings", TournamentVerb.STANDINGS, 1))
    if tournament.is_finished:
        headline = _headline(tournament, order)
        offer = words.lines(
            rows,
            _points_withheld(tournament, order),
            "👉 **Play the bot** to practise for the next one.",
        )
        return [
            headline,
            pictures.so_far(tournament),
            offer,
            Row([_practise(tournament), *buttons]),
        ]
    left = words.count(len(tournament.waiting_for), "match", "matches")
    prompt = words.lines(
        f"👉 {left} to finish. **My match** finds yours.",
        f"-# No-shows lose {words.when(tournament.due_at)}." if tournament.due_at else None,
    )
    mine = _button(tournament, "My match", TournamentVerb.MINE, style=Style.CHOICE)
    heading = f"### Round {len(tournament.rounds)} of {tournament.length}"
    if len(tournament.rounds) == 1 or tournament.format is Format.KNOCKOUT:
        # Everyone who is still in stands level, so who plays whom says more.
        pairs = (_pair(tournament, match) for match in tournament.waiting_for[:ON_THE_BOARD])
        rows = words.lines(SEEDINGS, *pairs)
        buttons = [_button(tournament, "Standings", TournamentVerb.STANDINGS, 1), buttons[-1]]
    if any(map(tournament.can_come_back, tournament.paused)):
        prompt += "\n-# Missed a round? You sit out until you press **I'm back**."
        buttons.insert(0, _come_back(tournament))
    return [heading, pictures.so_far(tournament), rows, prompt, Row([mine, *buttons])]


def _headline(tournament: Tournament, order: list[Place]) -> str:
    if best := [user_text.name(tournament.entrants[p.seeding].name) for p in order if p.rank == 1]:
        return f"### 🏆 {words.listed(best)} {'wins' if len(best) == 1 else 'share it'}"
    if any(place.turnout is Turnout.BEGAN for place in order):
        return "### Nobody takes the title\nIt takes playing a match, and staying in to the end."
    return "### No match was played, so nobody takes the title"


def _points_withheld(tournament: Tournament, order: list[Place]) -> str | None:
    if not tournament.official:
        return None
    if not gives_points(tournament):
        return f"-# No season points: fewer than {FEWEST_ENTRANTS} played a match to its end."
    if not all(place.has_played for place in order):
        return "-# Season points go only to those who played a match to its end."
    return None


def _pair(tournament: Tournament, match: Match) -> str:
    return " v ".join(
        _entrant(tournament, seeding) for seeding in match.seedings if seeding is not None
    )


def _entrant(tournament: Tournament, seeding: int) -> str:
    return f"{user_text.name(tournament.entrants[seeding].name)} ({seeding + 1})"


def _row(tournament: Tournament, place: Place) -> str:
    rewarded = gives_points(tournament) and place.has_played
    score = words.dotted(
        _progress_of(tournament, place),
        _absence(tournament, place),
        season.earned(place.rank) if rewarded else None,
    )
    name = _entrant(tournament, place.seeding)
    return words.ranked(place.rank, name, score, medal=tournament.is_finished and place.has_played)


def _absence(tournament: Tournament, place: Place) -> str | None:
    if place.seeding in tournament.withdrawn:
        return "withdrew"
    if tournament.is_finished and place.turnout is not Turnout.BEGAN:
        return "didn't play"
    return "sitting out" if tournament.can_come_back(place.seeding) else None


def _progress_of(tournament: Tournament, place: Place) -> str | None:
    matches = tournament.matches_of(place.seeding)
    if tournament.format is Format.SWISS:
        has_a_result = any(match.results for match in matches)
        unit = "point" if 0 < place.points <= 1 else "points"
        return f"{numbers.points(place.points)}\xa0{unit}" if has_a_result else None
    is_out = tournament.is_knocked_out(place.seeding)
    return f"out in round {len(matches)}" if is_out and tournament.is_open else None


def _button(
    tournament: Tournament, label: str, verb: TournamentVerb, *page: int, style: Style = Style.PLAIN
) -> Button:
    return Button(label, ids.tournament(tournament.id, verb, *page), style)
