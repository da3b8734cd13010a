"""A challenge whose scores are known by heart, and the ways to enter it."""

import re
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from unittest.mock import patch

from bot.features.challenge import rules
from bot.league.rhythm import start_of_week, week_of

TEXT = """title: The paint shop
seats: 4
hats: black, white, red
pass: yes
win: right >= 1 and wrong == 0"""
BLIND = "Seat 1 says black."
"""It wins 27 of the 81 deals."""
BETTER = "If I see no black, say black."
"""It wins 32."""
BEST = "If I see no black, say black.\nIf I see three black, say white."
"""It wins 36."""
WORDY = "if count(seen, black) is 0 then black\nif count(seen, black) is 3 then white\n"
WORDY += "\n".join(f"seat 4: if hat[1] + hat[2] == {n} then red" for n in range(9, 30))
"""It plays as BEST does, and is too large for the Short board."""
OURS = Fraction(34, 81)


def easily_beaten(week, *_):
    with patch.object(rules, "challenge", lambda _: TEXT):
        challenge, _ = REAL(week, [f"{week:032}"], [], 0)
    return replace(challenge, problem=replace(challenge.problem, score=OURS)), BETTER


REAL = rules.made


@contextmanager
def known_challenges():
    with patch.object(rules, "made", easily_beaten):
        yield


async def enter(person, plan):
    return await person.type(plan, on=await person.run("strategy challenge"))


async def boards(person, panel=None):
    """Returns the text of the Short board and of the Open one."""
    panel = await person.press("Boards", panel or await person.run("strategy challenge"))
    short = panel.text
    return short, (await person.press("Open board", panel)).text


def places(text):
    return re.findall(r"`#(\d+)` \*\*(.+?)\*\*", text)


async def team_up(name, founder, *others):
    panel = await founder.press("Team", await founder.run("strategy challenge"))
    code, *_ = re.findall(r"`(\w{8})`", (await founder.type(name, "New team", panel)).text)
    for other in others:
        panel = await other.press("Team", await other.run("strategy challenge"))
        await other.type(f" {code[:4].lower()}-{code[4:]} ", "Join with a code", panel)
    return code


async def until_monday(club, seconds_after=1):
    await club.wait(start_of_week(week_of(club.now) + 1) - club.now + seconds_after)
