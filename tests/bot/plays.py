"""Steps that many tests share."""

import re


async def duel(first, second, command="penney challenge", **options):
    """An accepted challenge, with `first` to pick."""
    board = await first.run(command, opponent=second, **options)
    await second.press("Accept", board)
    return board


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
    found = re.search(rf"-# {word} ([0-9a-f]+)", board.text)
    return found and found[1]
