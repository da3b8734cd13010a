from collections.abc import Mapping
from fractions import Fraction

from bot.features.leaderboard.rules import Profile
from bot.features.leaderboard.screens import history
from bot.features.leaderboard.screens.leaderboard import BOARDS
from bot.features.table import ids as table_ids
from bot.features.table.screens import replay
from bot.league.rules import NEWCOMER, PLACEMENT_MATCHES, Leaderboard, Streak
from bot.screens import numbers, season, user_text, words
from bot.screens.game import AnyScreen
from bot.screens.parts import Menu, Part, Screen
from bot.screens.pictures import palette
from bot.tables.table import Table
from puzzles.game import Outcome
from puzzles.hats.catalogue import ladder
from puzzles.language import N_, _, ngettext

MOST_TITLES = 6

_RESULTS = {Outcome.WIN: N_("✅ Won"), Outcome.DRAW: N_("🤝 Drew"), Outcome.LOSS: N_("❌ Lost")}
_PLOTTED = {
    Leaderboard.COINS: (N_("Coins"), palette.GOLD),
    Leaderboard.DICE: (N_("Dice"), palette.TEAL),
    Leaderboard.BLUFF: (N_("Bluff"), palette.SEA),
    Leaderboard.RIDDLES: (N_("Riddles"), palette.CORAL),
}


def profile(found: Profile, screens: Mapping[str, AnyScreen]) -> Screen:
    titles = [season.title(title) for title in found.titles]
    parts: list[Part] = [
        words.lines(
            f"## {user_text.plain(found.player.name)}",
            *titles[:MOST_TITLES],
            ngettext("-# And {n} more title", "-# And {n} more titles", len(titles) - MOST_TITLES)
            if titles[MOST_TITLES:]
            else None,
        )
    ]
    if found.histories:
        parts += [words.lines(*(_rating(found, board) for board in found.histories))]
        parts.append(history.ratings([_line(found, board) for board in found.histories]))
    else:
        parts.append(_("No rating yet. To earn one, play a friend in a game with `mode: ranked`."))
    parts.append(
        words.lines(
            _(
                "⭐ **This season** {score}",
                score=_placed(found, Leaderboard.POINTS) or _("no points yet"),
            ),
            _(
                "🏆 **Duels** {score}",
                score=_placed(found, Leaderboard.WINS) or _("none against people yet"),
            ),
            _streak(
                found.days,
                ngettext(
                    "🔥 **Daily streak** {n} day", "🔥 **Daily streak** {n} days", found.days.length
                ),
            ),
            _streak(
                found.wins,
                ngettext(
                    "⚡ **Winning streak** {n} game",
                    "⚡ **Winning streak** {n} games",
                    found.wins.length,
                ),
            ),
            _("📜 **Ladder** {earned} of {all} rungs", earned=found.rungs, all=len(ladder.rungs())),
            _head_to_head(found),
        )
    )
    if found.recent:
        games = (_game(table, found.player.id, screens) for table in found.recent)
        labels = {str(t.id): replay.label(screens[t.game.name], t) for t in found.recent}
        parts.append(words.lines(_("### Recent games"), *games))
        parts.append(Menu(table_ids.REPLAY, _("Replay one"), labels))
    return Screen(parts, palette.VIOLET)


def _rating(found: Profile, board: Leaderboard) -> str:
    now, place = found.histories[board][-1], found.places[board]
    to_go = PLACEMENT_MATCHES - now.matches
    if board is Leaderboard.RIDDLES and place:
        standing = ngettext(
            "#{rank} after {n:,} riddle",
            "#{rank} after {n:,} riddles",
            now.matches,
            rank=place.rank,
        )
    elif board is Leaderboard.RIDDLES:
        standing = ngettext(
            "provisional for {n} more riddle", "provisional for {n} more riddles", to_go
        )
    elif place:
        standing = ngettext(
            "#{rank} after {n:,} match", "#{rank} after {n:,} matches", now.matches, rank=place.rank
        )
    else:
        standing = ngettext(
            "provisional for {n} more match", "provisional for {n} more matches", to_go
        )
    accuracy = None
    if now.played:
        given_away = numbers.percent(Fraction(now.given_away / now.played))
        accuracy = _(
            "-# Picks are {gap} short of perfect, on average. Points from luck: {luck:+.1f}",
            gap=given_away,
            luck=now.luck,
        )
    return words.lines(f"{_(BOARDS[board].title)} **{now.rating:.0f}** · {standing}", accuracy)


def _line(found: Profile, board: Leaderboard) -> history.Line:
    rated = found.histories[board]
    start = [NEWCOMER] if rated[0].matches == 1 else []
    name, colour = _PLOTTED[board]
    return history.Line(_(name), colour, [each.rating for each in (*start, *rated)])


def _placed(found: Profile, board: Leaderboard) -> str | None:
    place = found.places[board]
    return f"{BOARDS[board].score(place)} · #{place.rank}" if place else None


def _streak(streak: Streak, text: str) -> str:
    best = _("best {longest}", longest=streak.longest) if streak.longest > streak.length else None
    return words.dotted(text, best)


def _head_to_head(found: Profile) -> str | None:
    if found.against_viewer is None:
        return None
    if not found.against_viewer:
        return _("⚔️ **Head to head** you haven't played yet")
    won, drew, lost = (found.against_viewer.get(outcome, 0) for outcome in Outcome)
    return _(
        "⚔️ **Head to head** you won {won}, drew {drew}, lost {lost}", won=won, drew=drew, lost=lost
    )


def _game(table: Table, user_id: int, screens: Mapping[str, AnyScreen]) -> str:
    seat, title = table.require_seat(user_id), _(screens[table.game.name].title)
    outcome = table.game.outcomes(table.state)[seat]
    result = _("⏳ Timed out") if table.seats[seat].taken_over else _(_RESULTS[outcome])
    if others := [user_text.name(player.name) for player in table.players if player.id != user_id]:
        return words.dotted(
            result, _("{game} with {names}", game=title, names=words.listed(others, most=3))
        )
    return words.dotted(result, _("{game} solo", game=title))
