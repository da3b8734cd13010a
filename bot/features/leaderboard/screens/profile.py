"""One player's profile."""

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
from puzzles.strategy import ladder

MOST_TITLES = 6

_RESULTS = {Outcome.WIN: "✅ Won", Outcome.DRAW: "🤝 Drew", Outcome.LOSS: "❌ Lost"}
_PLOTTED = {Leaderboard.COINS: ("Coins", palette.GOLD), Leaderboard.DICE: ("Dice", palette.TEAL)}


def profile(found: Profile, screens: Mapping[str, AnyScreen]) -> Screen:
    titles = [season.title(title) for title in found.titles]
    parts: list[Part] = [
        words.lines(
            f"## {user_text.plain(found.player.name)}",
            *titles[:MOST_TITLES],
            f"-# And {len(titles) - MOST_TITLES} more titles" if titles[MOST_TITLES:] else None,
        )
    ]
    if found.histories:
        parts += [words.lines(*(_rating(found, board) for board in found.histories))]
        parts.append(history.ratings([_line(found, board) for board in found.histories]))
    else:
        parts.append("No rating yet. `mode: ranked` in a duel with a friend earns one.")
    parts.append(
        words.lines(
            f"⭐ **This season** {_placed(found, Leaderboard.POINTS) or 'no points yet'}",
            f"🏆 **Duels** {_placed(found, Leaderboard.WINS) or 'none against people yet'}",
            f"🔥 **Daily streak** {_streak(found.days, 'day')}",
            f"⚡ **Winning streak** {_streak(found.wins, 'game')}",
            f"📜 **Ladder** {found.rungs} of {len(ladder.rungs())} rungs",
            _head_to_head(found),
        )
    )
    if found.recent:
        games = (_game(table, found.player.id, screens) for table in found.recent)
        labels = {str(t.id): replay.label(screens[t.game.name], t) for t in found.recent}
        parts.append(words.lines("### Recent games", *games))
        parts.append(Menu(table_ids.REPLAY, "Replay one", labels))
    return Screen(parts, palette.VIOLET)


def _rating(found: Profile, board: Leaderboard) -> str:
    now, place = found.histories[board][-1], found.places[board]
    to_go = words.count(PLACEMENT_MATCHES - now.matches, "more match", "more matches")
    standing = f"#{place.rank} after {now.matches:,} matches" if place else f"listed after {to_go}"
    accuracy = None
    if now.played:
        given_away = numbers.percent(Fraction(now.given_away / now.played))
        accuracy = f"-# Accuracy: gives away {given_away} a pick · luck {now.luck:+.1f}"
    return words.lines(f"{BOARDS[board].title} **{now.rating:.0f}** · {standing}", accuracy)


def _line(found: Profile, board: Leaderboard) -> history.Line:
    rated = found.histories[board]
    start = [NEWCOMER] if rated[0].matches == 1 else []
    return history.Line(*_PLOTTED[board], [each.rating for each in (*start, *rated)])


def _placed(found: Profile, board: Leaderboard) -> str | None:
    place = found.places[board]
    return f"{BOARDS[board].score(place)} · #{place.rank}" if place else None


def _streak(streak: Streak, unit: str) -> str:
    best = f"best {streak.longest}" if streak.longest > streak.length else None
    return words.dotted(words.count(streak.length, unit), best)


def _head_to_head(found: Profile) -> str | None:
    if found.against_viewer is None:
        return None
    won, drew, lost = (found.against_viewer.get(outcome, 0) for outcome in Outcome)
    score = f"won {won}, drew {drew}, lost {lost}" if found.against_viewer else "haven't played yet"
    return f"⚔️ **Head to head** you {score}"


def _game(table: Table, user_id: int, screens: Mapping[str, AnyScreen]) -> str:
    seat = table.require_seat(user_id)
    outcome = table.game.outcomes(table.state)[seat]
    result = "⏳ Timed out" if table.seats[seat].taken_over else _RESULTS[outcome]
    others = [user_text.name(player.name) for player in table.players if player.id != user_id]
    company = f"with {words.listed(others, most=3)}" if others else "solo"
    return f"{result} · {screens[table.game.name].title} {company}"
