"""Shows a tournament: its board in the channel, its whole standings, and a player's own match."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from bot.features.tournament import ids
from bot.features.tournament.ids import TournamentVerb
from bot.features.tournament.rules import FEWEST_PLAYERS, MOST_PLAYERS, Format, Tournament
from bot.features.tournament.screens import entrants, pictures
from bot.features.tournament.standings import (
    Place,
    can_give_points,
    champions,
    gives_points,
    places,
)
from bot.league.rules import FEWEST_ENTRANTS
from bot.screens import host_controls, season, user_text, words
from bot.screens import ids as shared_ids
from bot.screens.board_content import BoardContent
from bot.screens.game import AnyScreen
from bot.screens.ids import GameVerb
from bot.screens.paging import Page
from bot.screens.parts import Button, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from bot.tables.activity import Closure
from bot.tables.table import Pace, Phase
from puzzles.language import N_, _, ngettext

ON_THE_BOARD = 8
ON_A_PAGE = 32
MOST_NAMES = 32
KEY = N_("-# The letters match those in the picture.")

_CALLED_OFF = {
    Closure.EXPIRED: N_("Fewer than four signed up in time, so it has been called off."),
    Closure.ENDED: words.ENDED_EARLY,
    Closure.CHANNEL_GONE: N_("It lost its channel, so it has no result."),
}
_TITLES = {
    Format.SWISS: N_("Swiss tournament: {game}"),
    Format.KNOCKOUT: N_("Knockout tournament: {game}"),
}
_FORMATS = {
    Format.SWISS: N_("Everyone plays a ranked match in every round. Most wins takes the title."),
    Format.KNOCKOUT: N_("Each round is one ranked match. Lose, and you're out."),
}


def title(screen: AnyScreen, tournament: Tournament) -> str:
    return _(_TITLES[tournament.format], game=_(screen.title))


def content(screens: Mapping[str, AnyScreen], tournament: Tournament) -> BoardContent:
    screen = screens[tournament.game]
    draw = partial(board, screen, tournament)
    return BoardContent(tournament, draw, title(screen, tournament), tournament.closure)


def board(screen: AnyScreen, tournament: Tournament) -> Screen:
    terms = words.dotted(
        _("A day for each move") if tournament.timing.pace is Pace.DAY else _("Live"),
        _stakes(tournament) if tournament.is_open else None,
    )
    heading = f"## 🏟️ {title(screen, tournament)}\n-# {terms}"
    if tournament.closure:
        return Screen([heading, _(_CALLED_OFF[tournament.closure])], palette.GOLD)
    body = _progress(tournament) if tournament.rounds else _sign_up(screen, tournament)
    return Screen([heading, *body], palette.GOLD)


def _stakes(tournament: Tournament) -> str:
    if tournament.official and not can_give_points(tournament):
        return _("Too few are left for season points")
    return season.stakes(official=tournament.official)


def standings(tournament: Tournament, number: int) -> Screen:
    page = Page(places(tournament), number - 1, ON_A_PAGE)
    rows = (entrants.row(tournament, place) for place in page.items)
    parts: list[Part] = [words.lines(_("### Standings"), *rows)]
    if page.pages > 1:
        label, other = (_("Next"), number + 1) if number < page.pages else (_("Back"), 1)
        parts.append(Row([_button(tournament, label, TournamentVerb.STANDINGS, other)]))
    return Screen(parts, palette.GOLD)


def rules(screen: AnyScreen, tournament: Tournament) -> Screen:
    if tournament.format is Format.SWISS:
        steps = [
            _(
                "You meet someone who has done about as well as you. A draw is half a win, and "
                "a round with no rival is a win."
            ),
            _(
                "If players end level, the one with tougher rivals is ahead, and then the one with "
                "better play."
            ),
            _("If you miss a round, you sit out until you press **I'm back**."),
        ]
    else:
        steps = [
            _("If the numbers are uneven, the highest rated skip the first round."),
            _("A draw goes to the better play, and then to the higher rating."),
            _("If neither player comes, both are out."),
        ]
    wait = words.span(tournament.timing.seconds(Phase.PLANNING))
    text = words.lines(
        _("## 🏟️ The tournament"),
        _(_FORMATS[tournament.format]),
        words.numbered(
            _(
                "You're pinged for each match. Press **Ready** within {wait}, or you lose it.",
                wait=wait,
            ),
            *steps,
            _("Anyone who never presses **Ready** comes last."),
            _("If you have to go, withdraw under **My match**."),
        ),
        _("### A ranked match"),
        screen.rules(screen.game.usual_settings()),
    )
    return Screen([text], palette.GOLD)


def own_match(tournament: Tournament, seeding: int | None, link: str | None) -> Screen:
    if seeding is None or not tournament.rounds:
        return notice(_("You have no match in this tournament."))
    place = next((place for place in places(tournament) if place.seeding == seeding), None)
    matches = tournament.matches_of(seeding)
    has_a_place = matches[0].results and not tournament.has_withdrawn(seeding)
    row, match = entrants.row(tournament, place) if place and has_a_place else None, matches[-1]
    rival = match.rival_of(seeding)
    if not tournament.is_open:
        return notice(words.lines(row, _("The tournament is over.")))
    withdraw = _button(tournament, _("Withdraw…"), TournamentVerb.ASK_TO_WITHDRAW)
    buttons = [withdraw] if tournament.has_a_match_to_come(seeding) else []
    if rival is not None and not match.results:
        news = _("You're playing {rival}.", rival=entrants.name(tournament, rival))
        where = _("[Go to your match](<{link}>)", link=link) if link else None
        return notice(words.lines(row, news, where), *buttons)
    if tournament.has_withdrawn(seeding):
        news = _("You have withdrawn.")
    elif tournament.is_knocked_out(seeding):
        is_draw = len({end.points for end in match.results if end.played}) == 1
        why = _("A draw goes to the better play, and then to the higher rating.")
        news = words.lines(_("You're out of this one."), why if is_draw else None)
    elif tournament.can_come_back(seeding):
        news = _("You missed a round, so you are sitting out. Press **I'm back** to play the next.")
        buttons.insert(0, _come_back(tournament))
    elif match not in tournament.rounds[-1]:
        news = (
            _("You are sitting out this round. You'll be pinged for the next.")
            if buttons
            else _("You are sitting out the last round.")
        )
    elif match.table_id is None:
        news = (
            _("You have a bye: there is no rival for you, so this round counts as a win.")
            if rival is None
            else _("Your rival has withdrawn, so this round counts as a win.")
        )
    elif not buttons:
        news = _("That was your last match. The standings are final once the others end.")
    else:
        news = _("Your match is done. You'll be pinged for the next round.")
    return notice(words.lines(row, news), *buttons, _practise(tournament))


def withdrawal(tournament: Tournament) -> Screen:
    buttons = [
        _button(tournament, _("Keep playing"), TournamentVerb.MINE, style=Style.CHOICE),
        _button(tournament, _("Withdraw"), TournamentVerb.WITHDRAW, style=Style.DANGER),
    ]
    return notice(_("If you withdraw, you lose every match that you have yet to start."), *buttons)


def _come_back(tournament: Tournament) -> Button:
    return _button(tournament, _("I'm back"), TournamentVerb.COME_BACK, style=Style.GO)


def _practise(tournament: Tournament) -> Button:
    return Button(_("Play the bot"), shared_ids.game(tournament.game, GameVerb.ALONE), Style.GO)


def _sign_up(screen: AnyScreen, tournament: Tournament) -> list[Part]:
    assert tournament.due_at is not None
    names = [user_text.name(player.name) for player in tournament.entrants]
    if (short := FEWEST_PLAYERS - len(names)) > 0:
        task = ngettext(
            "👉 Press **Join** to play. It needs {n} more player.",
            "👉 Press **Join** to play. It needs {n} more players.",
            short,
        )
    elif tournament.host is None:
        task = _(
            "👉 Press **Join** to play. There will be {rounds} rounds.", rounds=tournament.length
        )
    else:
        task = _(
            "👉 Press **Join** to play. "
            "There will be {rounds} rounds. {host} can **Start** it now.",
            rounds=tournament.length,
            host=user_text.name(tournament.host.name),
        )
    join = _button(tournament, _("Join"), TournamentVerb.JOIN, style=Style.CHOICE)
    leave = _button(tournament, _("Leave"), TournamentVerb.LEAVE)
    start = _button(tournament, _("Start"), TournamentVerb.START, style=Style.GO)
    buttons = [
        replace(join, disabled=len(names) >= MOST_PLAYERS),
        replace(leave, disabled=not names),
        *([replace(start, disabled=short > 0)] if tournament.host else []),
        _button(tournament, _("Rules"), TournamentVerb.RULES),
    ]
    return [
        _(_FORMATS[tournament.format]),
        screen.cover(screen.game.usual_settings()),
        words.lines(
            _(
                "Signed up ({count}): {names}",
                count=len(names),
                names=words.listed(names, most=MOST_NAMES),
            )
            if names
            else None,
            task,
            _("-# It starts by itself {when}.", when=words.when(tournament.due_at)),
            _(
                "-# If at least {fewest} play a match to its end, they and the champion get "
                "season points.",
                fewest=FEWEST_ENTRANTS,
            )
            if tournament.official
            else None,
        ),
        Row(buttons),
    ]


def _progress(tournament: Tournament) -> list[Part]:
    order = places(tournament)
    if not order:
        return [
            _("### Nobody pressed **Ready**, so nobody takes the title"),
            Row([_practise(tournament)]),
        ]
    rows = words.lines(_(KEY), *(entrants.row(tournament, place) for place in order[:ON_THE_BOARD]))
    buttons = [_button(tournament, _("Rules"), TournamentVerb.RULES)]
    if len(order) > ON_THE_BOARD:
        buttons.insert(0, _button(tournament, _("Standings"), TournamentVerb.STANDINGS, 1))
    if tournament.is_finished:
        headline = _headline(tournament, order)
        results = host_controls.results_button(ids.prefix(tournament.id))
        offer = words.lines(
            rows,
            _points_withheld(tournament, order),
            _("👉 **Play the bot** to practise."),
        )
        return [
            headline,
            pictures.so_far(tournament),
            offer,
            Row([_practise(tournament), results, *buttons]),
        ]
    prompt = words.lines(
        ngettext(
            "👉 {n} match to finish. **My match** finds yours.",
            "👉 {n} matches to finish. **My match** finds yours.",
            len(tournament.waiting_for),
        ),
        _("-# Anyone who isn't ready loses {when}.", when=words.when(tournament.due_at))
        if tournament.due_at
        else None,
    )
    mine = _button(tournament, _("My match"), TournamentVerb.MINE, style=Style.CHOICE)
    heading = _(
        "### Round {number} of {rounds}", number=len(tournament.rounds), rounds=tournament.length
    )
    if len(tournament.rounds) == 1 or tournament.format is Format.KNOCKOUT:
        # Everyone who is still in stands level, so who plays whom says more.
        pairs = (
            entrants.pair(tournament, match) for match in tournament.waiting_for[:ON_THE_BOARD]
        )
        rows = words.lines(_(KEY), *pairs)
        buttons = [_button(tournament, _("Standings"), TournamentVerb.STANDINGS, 1), buttons[-1]]
    if any(map(tournament.can_come_back, tournament.paused)):
        prompt = words.lines(
            prompt, _("-# Missed a round? You sit out until you press **I'm back**.")
        )
        buttons.insert(0, _come_back(tournament))
    return [heading, pictures.so_far(tournament), rows, prompt, Row([mine, *buttons])]


def _headline(tournament: Tournament, order: list[Place]) -> str:
    best = [entrants.name(tournament, seeding) for seeding in champions(tournament)]
    if not best:
        return _("### Nobody takes the title")
    names = words.listed(best)
    won = ngettext("### 🏆 {names} wins", "### 🏆 {names} share it", len(best), names=names)
    return words.lines(won, entrants.tie_break(tournament, order))


def _points_withheld(tournament: Tournament, order: list[Place]) -> str | None:
    if not tournament.official:
        return None
    if not gives_points(tournament):
        return _(
            "-# No season points: fewer than {fewest} played a match to its end.",
            fewest=FEWEST_ENTRANTS,
        )
    if not all(place.is_paid for place in order):
        return _(
            "-# Season points go only to the champion and those who played a match to its end."
        )
    return None


def _button(
    tournament: Tournament, label: str, verb: TournamentVerb, *page: int, style: Style = Style.PLAIN
) -> Button:
    return Button(label, ids.tournament(tournament.id, verb, *page), style)
