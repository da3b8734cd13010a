import re
from collections import Counter

from puzzles.chance import Draws
from puzzles.island import chains, riddles
from tests.seeds import numbered

BUTTON = "What did the stranger tell them?"


def test_a_chain_agrees_with_the_solver():
    kinds = Counter()
    for seed in range(45):
        draws, seats = Draws(numbered(seed), "chain"), 4 + seed % 4
        is_classic = seed % 5 == 0
        riddle = (
            riddles.classic(seats) if is_classic else riddles.draw(seats, draws, may_remove=True)
        )
        for eyes in (riddle.deal(seats, draws) for _ in range(6)):
            links = chains.shortest(riddle.counts(eyes), riddle.clues)
            imagined, free, thinkers = [*eyes], [*range(seats)], []
            for link in links:
                assert riddle.fits(riddle.counts(imagined))
                free.remove(seat := next(seat for seat in free if eyes[seat] == link.colour))
                imagined[seat] = link.supposed
                thinkers.append(seat)
                assert riddle.counts(imagined) == link.counts
            if links:
                assert not riddle.fits(links[-1].counts)
                nights = riddle.departures(eyes)
                assert all(night >= len(links) for night in nights if night)
                is_simple = riddle.colours == 2 and not riddle.removal_day
                assert not is_simple or nights[thinkers[0]] == len(links)
                kinds[is_simple, len(links) > 1] += 1
    assert len(kinds) == 4


async def test_why_leads_to_the_chain_of_the_game_just_played(alice):
    named = ""
    for _ in range(4):
        board = await alice.run("island play", mode="classic")
        for label in ("Start", "Look", "Sail as green"):
            await alice.press(label)
        why = await alice.press("Why?", board)
        night = int(re.search(r"\*\*Blue\*\* sails on night \*\*(\d)", why.text)[1])
        is_blue = "sure of blue eyes" in why.text
        page = await alice.press(BUTTON, why)
        assert page.text.count("Maybe I'm green") == night
        assert "which makes 0 blue and 5 green" in page.text
        assert ("1. **Alice** thinks" in page.text) is is_blue
        named += page.text
        assert "The whole island" in (await alice.press("Back", page)).text
    assert "**Alice** thinks" in named


async def test_solve_gives_the_chain_of_a_small_island(alice):
    told = (await alice.run("island solve", counts="3 blue, 2 green", chain=True)).text
    assert "**A** thinks that **B** might think: “Maybe I'm green, which makes 1 blue" in told
    assert "**A** can be sure on night 3" in told
    assert "up to 6 islanders" in (await alice.run("island solve", chain=True)).text
    for story in ("at least 1 blue; day 2: remove green", "at least 101 blue"):
        assert "only true clues" in (await alice.run("island solve", story=story, chain=True)).text
