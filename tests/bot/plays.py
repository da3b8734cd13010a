"""Steps that many tests share."""

import json
import re

from puzzles.questions import daily


async def duel(first, second, command="penney challenge", **options):
    """An accepted challenge, with `first` to pick."""
    board = await first.run(command, opponent=second, **options)
    await second.press("Accept", board)
    return board


async def match(first, second, picks="HTH HHT HTH HHT", command="penney challenge"):
    """A whole ranked match, on the famous boards."""
    board = await duel(first, second, command, mode="ranked")
    await play_legs(board, first, second, picks)
    return board


async def play_legs(board, first, second, picks):
    for person, pick in zip([first, second, second, first], picks.split(), strict=True):
        await person.pick(pick, await person.press("Show board", board))


def right_button(club, person, panel):
    """The answer to the daily question on a panel, worked out from the stored seed."""
    day, _, number = next(iter(panel.buttons.values())).split(":")[1:4]
    [(record,)] = club.rows(
        "SELECT record FROM dailies WHERE user_id = ? AND day = ?", person.id, int(day)
    )
    attempt = json.loads(record)
    version = attempt.get("rules_version", 1)
    answer = daily.question(attempt["seed"], int(day), int(number), version).answer
    return next(label for label, id_ in panel.buttons.items() if id_.endswith(f":{answer}"))


async def play_daily(club, person, right=3):
    panel = await person.run("daily")
    for number, onward in enumerate(["Start", "Next question", "Next question"]):
        await person.press(onward, panel)
        answer = right_button(club, person, panel)
        wrong = next(label for label in panel.buttons if label != answer)
        await person.press(answer if number < right else wrong, panel)
    return panel


async def exported(person):
    [file] = (await person.press("Export", await person.run("privacy"))).pictures
    [data] = json.loads(file)["servers"].values()
    return data


async def delete_data(person):
    panel = await person.run("privacy")
    await person.press("Delete…", panel)
    return await person.press("Delete", panel)


async def join_team(person, team_number, member, board):
    """Returns the panel of the member who let them in."""
    await person.pick(team_number, board)
    return await member.press("Let them in", await member.press("My team", board))


async def announce_in(mod, channel, *posts, **options):
    """Choose an announcement channel, with only these automatic posts."""
    panel = await mod.run("settings", **options)
    await mod.choose("setting:posts", list(posts), panel)
    await mod.choose("setting:announce", [channel], panel)
    if "Start posting" in panel.buttons:
        await mod.press("Start posting", panel)
        await mod.press("More settings", panel)
    return panel


async def hat_line(host, *others, **options):
    """A dealt line. Returns its board, and the people from the back to the front."""
    board = await host.run("hats play", **options)
    for person in others:
        await person.press("Join", board)
    await host.press("Start", board)
    if others:
        await host.press("Deal", board)
    return board, sorted([host, *others], key=lambda person: board.text.index(person.actor.name))


async def call_by_the_plan(person):
    """Reads the Look panel and follows the two-colour plan, as its words say."""
    panel = await person.press("Look")
    whites = sum(map(int, re.findall(r"(\d+)\swhite", panel.text)))
    await person.press("White" if whites % 2 else "Black", panel)
    return panel


def small_print(board, word):
    found = re.search(rf"-# .*{word} ([0-9a-f]+)", board.text)
    return found and found[1]


async def beat(winner, loser):
    """THH loses nine races to HHH about once in 400 games, and the seeds are fixed."""
    board = await duel(loser, winner, races=9)
    await loser.pick("HHH", board)
    await winner.pick("THH", board)
    return board


def waiting(club):
    """Each tournament match that has yet to start, by its players' names."""
    boards = [board for board in club.public if "Ready" in board.buttons]
    return {re.search(r"\*\*(.+)\*\* v \*\*(.+)\*\*", b.text).groups(): b for b in boards}


async def any_picks(board, first, second):
    for person in [first, second, second, first]:
        panel = await person.press("Show board", board)
        await person.press(next(iter(panel.buttons)), panel)


async def as_in_the_last_release(club):
    """Version 0.2.0 opened contests for season points, and one may be open at the upgrade."""
    club.rows(
        """UPDATE subjects SET record = replace(record, '"official":false', '"official":true')"""
    )
    club.rows("UPDATE boards SET wanted = wanted + 1")
    await club.restart()
