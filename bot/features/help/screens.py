"""Shows the screens of /help: its front page, a page behind each door, and the list of commands."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from bot.features.help.ids import COMMANDS
from bot.features.table.screens import frame as table_screen
from bot.league import switches
from bot.screens import ids, season, words
from bot.screens.game import AnyScreen
from bot.screens.host_details import HostDetails
from bot.screens.ids import GameVerb, Topic
from bot.screens.parts import Button, Divider, Menu, Offer, Part, Row, Screen, Style
from bot.screens.pictures import palette
from bot.screens.switch import Door, Switch
from puzzles.language import N_, _

_DOORS = {
    Door.SOLO: (N_("Play solo"), N_("🤖 A quick game against my bots.")),
    Door.FRIENDS: (N_("Play with friends"), N_("👥 Open a table in this channel.")),
    Door.COMPETE: (N_("Compete"), N_("🏆 The daily, ratings and tournaments.")),
    Door.EXPLORE: (N_("Explore"), N_("🔭 Harder puzzles, and exact odds.")),
}


def overview(first: Offer | None, doors: Iterable[Door], host: HostDetails) -> Screen:
    parts: list[Part] = [
        _(
            "## 🎩 Oddhat\nGames where the obvious answer is wrong. Get fooled, learn the trick, "
            "and then fool your friends."
        )
    ]
    if first:
        parts += [first, Divider()]
    for door in doors:
        label, text = _DOORS[door]
        parts.append(Offer(_(text), Button(_(label), ids.join(Topic.HELP, door))))
    parts.append(Offer(_("⌨️ All that you can type."), Button(_("Commands"), COMMANDS)))
    if report := host.how_to_report():
        parts.append(f"-# {report}")
    return Screen(parts, palette.VIOLET)


def page(
    door: Door, games: Sequence[AnyScreen], features: Sequence[Switch], *, has_league: bool
) -> Screen:
    parts: list[Part] = [f"## {_(_DOORS[door][0])}"]
    if door in (Door.SOLO, Door.FRIENDS):
        first = door is Door.FRIENDS
        games = sorted(
            games, key=lambda s: (s.is_best_with_friends != first, s.family != s.game.name)
        )
        parts += [_game(screen, door) for screen in games]
    parts += [_feature(each) for each in features if each.door is door]
    if door is Door.COMPETE and any(each.name == switches.STRATEGY for each in features):
        pitch = _("🧗 A hard hat puzzle each week. Nobody knows its best plan. Can you beat mine?")
        parts.append(Offer(pitch, Button(_("The challenge"), Topic.CHALLENGE, Style.CHOICE)))
    if door is Door.COMPETE and has_league:
        parts += [
            _(
                "⚔️ Add `mode: ranked` to a game of Bluff, coins or dice with a friend. Your "
                "rating "
                "follows your play, and not your luck. See `/leaderboard` and `/profile`."
            ),
            Divider(),
            season.ways_to_earn(),
        ]
    elif door is Door.EXPLORE:
        parts += [
            _(
                "🧮 Ask for exact odds with `/penney odds`, `/dice odds`, `/hats solve` or "
                "`/island solve`."
            ),
            _("⏪ Step through any finished game with `/replay`."),
        ]
    elif games and door is not Door.COMPETE:
        titles = {f"{s.game.name}:{GameVerb.RULES}": f"{s.emoji} {_(s.title)}" for s in games}
        parts.append(Menu(Topic.GAME, _("Read the rules first"), titles))
    return Screen([*parts, Row([Button(_("Back"), Topic.HELP)])], palette.VIOLET)


def commands(
    by_topic: Mapping[str, Sequence[str]],
    screens: Iterable[AnyScreen],
    features: Iterable[Switch],
    games_off: Collection[str],
) -> Screen:
    """Each command is named in full, such as "/dice odds"."""
    starters = {s.command for s in screens if s.listed and s.family in games_off}
    turned_off = (*starters, *(f"/{each.name}" for each in features if each.name in games_off))
    rows = []
    for topic, names in by_topic.items():
        if on := [f"`{name}`" for name in names if not name.startswith(turned_off)]:
            rows.append(f"{' '.join(on)}\n-# {_(topic)}")
    return Screen([_("## Commands"), words.lines(*rows)], palette.VIOLET)


def about(screen: AnyScreen) -> Screen:
    buttons = [
        Button(_("Play solo"), _start(screen, GameVerb.ALONE), Style.GO),
        Button(_("Open a table"), _start(screen, GameVerb.OPEN), Style.CHOICE),
    ]
    rules = table_screen.rules(screen, screen.game.usual_settings())
    more = _("-# `{command}` has more options.", command=screen.command)
    return Screen([*rules.parts, Row(buttons), more], screen.accent)


def _game(screen: AnyScreen, door: Door) -> Offer:
    verb = GameVerb.ALONE if door is Door.SOLO else GameVerb.OPEN
    button = Button(_(screen.title), _start(screen, verb), Style.CHOICE)
    return Offer(f"{screen.emoji} {_(screen.pitch)}", button)


def _feature(feature: Switch) -> Part:
    text, button = _(feature.pitch or feature.label), feature.help_button
    return Offer(text, replace(button, label=_(button.label))) if button else text


def _start(screen: AnyScreen, verb: GameVerb) -> str:
    return ids.game(screen.game.name, verb, *screen.first_mode)
