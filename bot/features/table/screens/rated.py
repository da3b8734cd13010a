"""What a finished ranked match did to its players' ratings, or why a game did not count."""

from bot.league.rules import MATCHES_A_DAY, PLACEMENT_MATCHES
from bot.screens import words
from bot.screens.game import Scene
from bot.tables.table import RatingChange, Table, Unrated

WHY_NOT = {
    Unrated.PRACTICE: "a match against a bot is practice",
    Unrated.ENOUGH_TODAY: f"only a pair's first {MATCHES_A_DAY} matches of a day count",
    Unrated.DELETED: "a player has deleted their data",
}


def ratings(table: Table, scene: Scene) -> str:
    if table.unrated and not scene.is_ranked:
        return (
            "📈 **This game doesn't count for the leaderboard or for streaks.** Only the first "
            f"{MATCHES_A_DAY} casual games of a day between the same players do."
        )
    if table.unrated:
        return f"📈 **Not rated:** {WHY_NOT[table.unrated]}."
    if not table.rating_changes:
        return ""
    note = "Ratings follow the pick scores, and not who won. An even match is 50% each."
    if len(table.rating_changes) == 1:
        note = "A forfeit earns the other player nothing."
    return words.lines(note, *(_change(change, scene) for change in table.rating_changes))


def _change(change: RatingChange, scene: Scene) -> str:
    before, after = round(change.before), round(change.after)
    placing = change.matches < PLACEMENT_MATCHES
    progress = f" · match {change.matches} of the first {PLACEMENT_MATCHES}" if placing else ""
    progress += f" · ⭐ +{change.points} this season" if change.points else ""
    trend = "📉" if after < before else "📈"
    return (
        f"{trend} {scene.name(change.seat)} {before} → **{after}** ({after - before:+}){progress}"
    )
