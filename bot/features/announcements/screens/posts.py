"""Shows the bot's own posts: its welcome, a warning, the day's daily, and a season's podium."""

from functools import partial

from bot.features.announcements.rules import UNSAFE_ROLE, WELCOME, Post
from bot.features.announcements.screens import weekly
from bot.features.daily.screens import panel, riddle
from bot.features.leaderboard import ids
from bot.features.server_settings import ids as settings_ids
from bot.league.rules import Leaderboard
from bot.league.server import Automatic
from bot.screens import season, user_text, words
from bot.screens.board_content import BoardContent
from bot.screens.ids import Topic
from bot.screens.parts import Button, Divider, Offer, Part, Row, Screen, Style
from bot.screens.pictures import palette
from bot.screens.pictures.podium import podium as podium_picture
from puzzles.language import _, ngettext
from puzzles.questions.daily import QUESTIONS

MOST_ON_A_PODIUM = 20


def content(post: Post) -> BoardContent:
    if post.topic == WELCOME:
        return BoardContent(post, welcome, stays_deleted=True)
    if post.topic == UNSAFE_ROLE:
        return BoardContent(post, unsafe_role)
    return BoardContent(post, partial(daily if post.topic is Automatic.DAILY else podium, post))


def welcome() -> Screen:
    return Screen(
        [
            _(
                "## 🎩 Hello, I'm Oddhat\nI run quick games with coins, dice and hats, in which "
                "the obvious answer is usually wrong. Play alone or with friends."
            ),
            Offer(
                _("**New here?** Start with a short tour, or pick a game."),
                Button(_("Play"), Topic.HELP, Style.GO),
            ),
            Offer(
                _("**Moderators** can choose a language, a daily post and a weekly event."),
                Button(_("Set up"), settings_ids.page(settings_ids.Page.SET_UP)),
            ),
            _("-# I post nothing more by myself unless a moderator asks. `/help` is always there."),
        ],
        palette.VIOLET,
    )


def unsafe_role() -> Screen:
    text = _(
        "⚠️ **Moderators:** I have stopped giving out a role, because I can't be sure that it is "
        "safe. I can make a new one."
    )
    button = Button(_("Open"), settings_ids.page(settings_ids.Page.WEEKLY))
    return Screen([Offer(text, button)], palette.VIOLET)


def daily(post: Post) -> Screen:
    best = [
        words.ranked(
            e.rank,
            user_text.name(e.player.name),
            ngettext(
                "{right} of {asked} right in {n} second",
                "{right} of {asked} right in {n} seconds",
                e.seconds,
                right=e.score,
                asked=QUESTIONS,
            ),
        )
        for e in post.entries
    ]
    yesterday = words.lines(_("### Yesterday's best"), *best) if best else None
    parts: list[Part] = [
        f"## {panel.title(post.period)}",
        Offer(panel.topics(post.period), panel.play_button()),
        riddle.offer(post.period, post.server_id),
    ]
    past = [*filter(None, [yesterday]), *(riddle.yesterdays(post.riddle) if post.riddle else [])]
    if past:
        parts += [Divider(), *past]
    if post.offers_pings:
        parts.append(weekly.offer())
    return Screen(parts, palette.GOLD)


def podium(post: Post) -> Screen:
    shown = post.entries[:MOST_ON_A_PODIUM]
    rows = (
        words.dotted(
            f"{_(season.TITLES[e.rank])} {user_text.name(e.player.name)}",
            ngettext("{n:,} point", "{n:,} points", e.score),
        )
        for e in shown
    )
    unshown = len(post.entries) - len(shown)
    more = (
        ngettext("-# And {n} more on equal points", "-# And {n} more on equal points", unshown)
        if unshown
        else None
    )
    whole = Button(_("Full table"), ids.leaderboard(ids.ANYONE, Leaderboard.POINTS, post.period, 1))
    return Screen(
        [
            _("## 🏆 The {month} season", month=season.name(post.period)),
            podium_picture({entry.rank: entry.score for entry in post.entries}),
            words.lines(*rows, more),
            _("-# A new season has begun. Points start again, and ratings carry over."),
            Row([whole]),
        ],
        palette.GOLD,
    )
