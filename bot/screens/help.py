"""What there is to play."""

from collections.abc import Iterable

from bot.screens import ids
from bot.screens.ids import GameVerb
from bot.screens.parts import Button, Divider, Part, Row, Screen, Style
from bot.screens.pictures import palette
from bot.screens.table import AnyScreen


def overview(screens: Iterable[AnyScreen]) -> Screen:
    parts: list[Part] = ["## Oddhat\nFamous paradoxes, as games. Pick one and see if it fools you."]
    for screen in (screen for screen in screens if screen.listed):
        name = screen.game.name
        buttons = [
            Button("Play solo", ids.game(name, GameVerb.ALONE), Style.GO),
            Button("Open table", ids.game(name, GameVerb.OPEN), Style.CHOICE),
            Button("Rules", ids.game(name, GameVerb.RULES)),
        ]
        about = f"### {screen.emoji} {screen.title}\n{screen.pitch}\n-# Options: `{screen.command}`"
        parts += [Divider(), about, Row(buttons)]
    strategy = (
        "### 📜 Strategy ladder\nWrite your team's hat plan, and have it proved on every deal.\n"
        "-# For teams: `/strategy contest`"
    )
    parts += [Divider(), strategy, Row([Button("Climb", ids.ladder(), Style.GO)])]
    more = (
        "-# `/penney odds` and `/dice odds` work out exact chances. "
        "`/leaderboard` has wins, and ratings from `mode: ranked`. `/replay` goes over a game."
    )
    parts += [Divider(), more]
    return Screen(parts, palette.VIOLET)
