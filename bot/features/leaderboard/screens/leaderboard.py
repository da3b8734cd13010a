"""Shows a page of one of a server's leaderboards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.features.leaderboard import ids
from bot.features.leaderboard.rules import Listing, Page
from bot.league.rules import ALL_TIME, PLACEMENT_MATCHES, RATINGS, Leaderboard, Standing
from bot.panels.records.rules import Entry
from bot.panels.records.screens import record
from bot.screens import season, user_text, words
from bot.screens.parts import Button, Menu, Part, Row, Screen
from bot.screens.pictures import palette
from bot.tables.player import Player
from puzzles.hats.catalogue import ladder
from puzzles.language import N_, _, ngettext


@dataclass(frozen=True)
class About:
    title: str
    counts: str
    way_on: str
    score: Callable[[Standing], str]


def _rating_board(title: str, way_on: str) -> About:
    return About(
        title,
        N_("How well you play in ranked matches. Everyone starts at 1500."),
        way_on,
        lambda row: ngettext(
            "{rating} after {n} match", "{rating} after {n} matches", row.tries, rating=row.score
        ),
    )


BOARDS = {
    Leaderboard.POINTS: About(
        N_("⭐ Season points"),
        N_("From the daily, ranked matches and official events"),
        N_("Try `/daily`."),
        lambda row: ngettext("{n:,} point", "{n:,} points", row.score),
    ),
    Leaderboard.COINS: _rating_board(
        N_("🪙 Coin rating"), N_("Play a friend with `/penney challenge mode: ranked`.")
    ),
    Leaderboard.DICE: _rating_board(
        N_("🎲 Dice rating"), N_("Play a friend with `/dice duel mode: ranked`.")
    ),
    Leaderboard.BLUFF: _rating_board(
        N_("🎭 Bluff rating"), N_("Play a friend with `/hats bluff mode: ranked`.")
    ),
    Leaderboard.RIDDLES: About(
        N_("🧩 Riddle rating"),
        N_("How hard the riddles are that you can solve. Everyone starts at 1500."),
        N_("Try `/riddle`."),
        lambda row: ngettext(
            "{rating} after {n} riddle", "{rating} after {n} riddles", row.tries, rating=row.score
        ),
    ),
    Leaderboard.WINS: About(
        N_("🏆 Wins"),
        N_("Duels against people. Games against bots don't count."),
        N_("Challenge a friend with `/penney challenge`."),
        lambda row: words.dotted(
            ngettext("{n:,} win", "{n:,} wins", row.score),
            ngettext("{n:,} game", "{n:,} games", row.tries),
        ),
    ),
    Leaderboard.DAILY: About(
        N_("🔥 Daily streak"),
        N_("The most days in a row"),
        N_("Start one with `/daily`."),
        lambda row: ngettext("{n:,} day", "{n:,} days", row.score),
    ),
    Leaderboard.LADDER: About(
        N_("📜 Ladder"),
        N_("Hat puzzles solved with a plan of your own"),
        N_("Start with `/strategy ladder`."),
        lambda row: _("{earned} of {all} rungs", earned=row.score, all=len(ladder.rungs())),
    ),
    Leaderboard.TEAMS: About(
        N_("🎩 Hat-team streaks"),
        N_("The most wins in a row by the same people"),
        N_("Win `/hats play` with a friend."),
        lambda row: ngettext("{n} in a row", "{n} in a row", row.score),
    ),
}


def leaderboard(
    page: Page, viewer: Player, records: Mapping[str, Entry], *, may_download: bool = False
) -> Screen:
    about = BOARDS[page.board]
    rows = [_row(about, listing, is_own=listing == page.own) for listing in page.listings]
    if page.own is None:
        rows += _absence(page, viewer)
    elif page.own not in page.listings:
        own = _row(about, page.own, is_own=True)
        is_above = page.own.standing.order < page.listings[0].standing.order
        rows = [own, "-# ⋯", *rows] if is_above else [*rows, "-# ⋯", own]
    parts: list[Part] = [
        f"## {_(about.title)}\n-# {_span(page)}\n-# {_(about.counts)}",
        words.lines(*rows, _provisional(page)),
    ]
    if records:
        problems = (
            (ladder.find_rung(rung_id).problem, entry) for rung_id, entry in records.items()
        )
        held = (
            f"{_(problem.title)}: {record(problem, entry, problem.score)}"
            for problem, entry in problems
        )
        parts.append(words.lines(_("### Records, where nobody knows the best plan"), *held))
    parts += _controls(page, viewer.id)
    if may_download and (page.listings or page.provisional):
        parts.append(Row([Button(_("Download CSV"), ids.sheet(page.board, page.season))]))
    return Screen(parts, palette.GOLD)


def _absence(page: Page, viewer: Player) -> list[str]:
    way_on = _(BOARDS[page.board].way_on)
    if any(entry.standing.holder_id == viewer.id for entry in page.provisional):
        return []
    if page.listings or page.provisional:
        return [
            _(
                "-# {name} isn't on this board. {way_on}",
                name=user_text.name(viewer.name),
                way_on=way_on,
            )
        ]
    if page.season in (ALL_TIME, page.this_season):
        return [_("Nobody is on the board yet. {way_on}", way_on=way_on)]
    return [_("Nobody was on the board that season.")]


def _provisional(page: Page) -> str | None:
    if not page.provisional:
        return None
    about = BOARDS[page.board]
    rows = (
        words.dotted(user_text.name(e.names[e.standing.holder_id]), about.score(e.standing))
        for e in page.provisional
    )
    heading = _(
        "### Provisional\n-# A rating gets its place after {needed} matches.",
        needed=PLACEMENT_MATCHES,
    )
    if page.board is Leaderboard.RIDDLES:
        heading = _(
            "### Provisional\n-# A rating gets its place after {needed} riddles.",
            needed=PLACEMENT_MATCHES,
        )
    return words.lines(heading, *rows)


def _row(about: About, listing: Listing, *, is_own: bool) -> str:
    names = [user_text.name(name) for name in listing.names.values()]
    if listing.size > len(names):
        names.append(ngettext("{n} more", "{n} more", listing.size - len(names)))
    standing = listing.standing
    row = words.ranked(
        standing.rank, words.listed(names), about.score(standing), medal=standing.score > 0
    )
    return f"{row} 👈" if is_own else row


def _span(page: Page) -> str:
    if page.season == ALL_TIME:
        return _("Highest of all time") if page.board in RATINGS else _("All time")
    if page.season == page.this_season:
        return _(
            "{month} · ends {when}",
            month=season.name(page.season),
            when=words.when(page.season_ends_at),
        )
    return _("{month} · final", month=season.name(page.season))


def _controls(page: Page, viewer_id: int) -> list[Part]:
    parts: list[Part] = []
    if page.pages > 1:

        def turn(label: str, number: int) -> Button:
            button_id = ids.leaderboard(viewer_id, page.board, page.season, number)
            return Button(label, button_id, disabled=not 1 <= number <= page.pages)

        turns = [turn(_("Previous"), page.number - 1), turn(_("Next"), page.number + 1)]
        parts += [
            _("-# Page {number} of {pages}", number=page.number, pages=page.pages),
            Row(turns),
        ]
    spans = {page.this_season: _("This season"), ALL_TIME: _("All time")}
    spans |= {past: season.name(past) for past in page.past_seasons}
    boards = {str(board): _(about.title) for board, about in BOARDS.items()}
    return [
        *parts,
        Menu(
            ids.leaderboard(viewer_id, ids.IN, page.season), _("Leaderboard"), boards, [page.board]
        ),
        Menu(
            ids.leaderboard(viewer_id, page.board),
            _("Season"),
            {str(span): label for span, label in spans.items()},
            [str(page.season)],
        ),
    ]
