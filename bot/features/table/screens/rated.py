"""Shows what a finished ranked match did to its players' ratings, or why a game did not count."""

from bot.league.rules import FOR_A_MATCH, MATCHES_A_DAY, MOST_FOR_MATCHES
from bot.screens import words
from bot.screens.game import AnyScreen, Scene
from bot.tables.table import RatingChange, Table, Unrated
from puzzles.language import N_, _, ngettext

NO_LEAGUE = N_("📈 **Not rated:** only servers that have added me keep ratings.")


def ratings(screen: AnyScreen, table: Table, scene: Scene) -> str:
    if table.unrated:
        return _why_not(table.unrated, scene)
    if not (changes := table.rating_changes):
        return ""
    lines = words.lines(*(_change(change, scene) for change in changes))
    if len(changes) == 1:
        return words.lines(lines, _("-# A forfeit earns the other player nothing."))
    # Both players share one line, whose place and length then say nothing of who won.
    points = " ".join(filter(None, (_points(table, change, scene) for change in changes)))
    both = words.lines(lines, points and f"⭐ {points}")
    return words.lines(scene.hide(both) if screen.hides_its_result else both, _(screen.rating_note))


def _why_not(reason: Unrated, scene: Scene) -> str:
    if not scene.is_ranked:
        return _(
            "📈 **This game doesn't count for the leaderboard or for streaks.** Only the first "
            "{games} casual games of a day between the same players do.",
            games=MATCHES_A_DAY,
        )
    match reason:
        case Unrated.PRACTICE:
            return _("📈 **Not rated:** a match against a bot is practice.")
        case Unrated.ENOUGH_TODAY:
            return _(
                "📈 **Not rated:** only a pair's first {matches} matches of a day count.",
                matches=MATCHES_A_DAY,
            )
        case Unrated.DELETED:
            return _("📈 **Not rated:** a player has deleted their data.")
        case Unrated.NO_LEAGUE:
            return _(NO_LEAGUE)


def _change(change: RatingChange, scene: Scene) -> str:
    before, after = round(change.before), round(change.after)
    return _(
        "{trend} {name}'s rating: {before} → **{after}** ({change:+})",
        trend="📉" if after < before else "📈",
        name=scene.name(change.seat),
        before=before,
        after=after,
        change=after - before,
    )


def _points(table: Table, change: RatingChange, scene: Scene) -> str:
    name, sentences = scene.name(change.seat), []
    if change.points:
        sentences.append(
            ngettext(
                "{name} earns {n} season point.",
                "{name} earns {n} season points.",
                change.points,
                name=name,
            )
        )
    if change.points < FOR_A_MATCH[table.require_result().outcomes[change.seat]]:
        sentences.append(
            _(
                "{name} has reached today's limit of {most} season points from matches.",
                name=name,
                most=MOST_FOR_MATCHES,
            )
        )
    return " ".join(sentences)
