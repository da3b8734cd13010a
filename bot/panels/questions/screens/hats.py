"""Words the questions about hats and the island."""

from bot.games.hats import describing
from bot.games.hats import pictures as hats
from bot.games.hats.colours import named
from bot.games.hats.pictures import Figure, Paint
from bot.games.island import pictures as island
from bot.games.island.analysis import explained, said
from bot.panels.questions.screens.wording import Asked, Why, Wording
from bot.screens import words
from bot.screens.parts import Picture
from puzzles.hats.text import stored
from puzzles.island.colours import eye_counts
from puzzles.island.riddles import EYES
from puzzles.island.story import Item
from puzzles.language import N_, _
from puzzles.questions.hats import AtLeast, BestPlan, Sail, Shout, Show


class AtLeastWording(Wording[AtLeast]):
    emoji, title = "🎩", N_("At least")
    briefing = N_(
        "Some friends each get a black or white hat, by a coin toss. You can't see the hats, but "
        "you ask me one question about them, and I tell you the truth."
    )

    def asked(self, question: AtLeast) -> Asked:
        facts = _(
            "There are {seats} friends. You ask: “Is the number of white hats at least {known}?” "
            "I say yes.",
            seats=question.seats,
            known=question.known,
        )
        task = _("How often is it then at least **{asked}**?", asked=question.asked)
        return Asked([facts, _unseen(question.seats)], task)

    def why(self, question: AtLeast) -> Why:
        text = _(
            "The hats can fall in {all:,} ways, all equally likely. My answer leaves {left:,} of "
            "them, and {good:,} of those have at least {asked} white. I never said *which* hats "
            "are white, so you can't set those aside and toss for the rest.",
            all=2**question.seats,
            left=question.deals_with(question.known),
            good=question.deals_with(question.asked),
            asked=question.asked,
        )
        return Why(text)


class ShowWording(Wording[Show]):
    emoji, title = "🎩", N_("A plan for the game show")
    briefing = N_(
        "Some friends each get a black or white hat, by a coin toss. Each sees the others' hats, "
        "and all at once they guess their own or pass. They win if someone is right and nobody is "
        "wrong."
    )

    def asked(self, question: Show) -> Asked:
        same = N_("If you see at least {many} hats of one colour, guess **that** colour.")
        other = N_("If you see at least {many} hats of one colour, guess the **other** colour.")
        plan = _(
            "All {seats} friends follow this plan: “{rule} Otherwise pass.”",
            seats=question.seats,
            rule=_(same if question.says_it else other, many=question.many),
        )
        return Asked([plan, _unseen(question.seats)], _("How often do they win?"))

    def why(self, question: Show) -> Why:
        seats = question.seats
        if question.says_it:
            text = _(
                "Whenever someone guesses, anyone in the rarer colour sees at least as many, and "
                "guesses wrong. So they win only when all the hats are alike: 2 deals in {all:,}.",
                all=2**seats,
            )
        else:
            text = _(
                "With exactly {many} hats of one colour, only those in the other colour see that "
                "many, and they are all right. With more, everyone guesses, and most are wrong. "
                "With fewer, nobody speaks. That wins {won:,} deals in {all:,}.",
                many=question.many,
                won=int(question.chance * 2**seats),
                all=2**seats,
            )
        return Why(text)


class BestPlanWording(Wording[BestPlan]):
    emoji, title = "🎩", N_("How good is the best plan?")

    def asked(self, question: BestPlan) -> Asked:
        puzzle = stored.read(question.text)
        return Asked(
            [describing.facts(puzzle), *describing.who_sees_whom(puzzle.rules)],
            _("With the best plan, how often does the team win?"),
        )

    def why(self, question: BestPlan) -> Why:
        text = _(
            "A plan can't make one player's guess any better, but it can choose on which deals "
            "the right guesses fall. It is proved that no plan wins more often."
        )
        return Why(text)


class SailWording(Wording[Sail]):
    emoji, title = "🏝️", N_("Who sails when?")
    briefing = N_(
        "Islanders have blue or green eyes, and see everyone's but their own. Each sails away on "
        "the first night that they can be sure of their colour. A stranger gives them one true "
        "clue.\nSay it is “at least 1 of you has blue eyes”. A lone blue sees no other, and sails "
        "on night 1. Two blues each see the other stay, so both sail on night 2. The greens follow "
        "a night later."
    )

    def asked(self, question: Sail) -> Asked:
        eyes = [name for name, count in question.counts.items() for __ in range(count)]
        count = _("The island has {counts}.", counts=eye_counts(EYES, question.eyes))
        people = [island.Islander(seat, colour) for seat, colour in enumerate(eyes, 1)]
        clue = _("🗣️ On day 1 a stranger says: “{clue}”", clue=said(question.clue, EYES))
        tasks = (
            _("On which night do those with **blue** eyes sail?"),
            _("On which night do those with **green** eyes sail?"),
        )
        return Asked([count, island.island(people, count), clue], tasks[question.colour])

    def why(self, question: Sail) -> Why:
        __, picture, nights = explained(question.counts, [Item(1, question.clue)])
        return Why(nights, picture)

    def label(self, question: Sail, option: str) -> str:
        return _("Night {number}", number=option)


class ShoutWording(Wording[Shout]):
    emoji, title = "🎩", N_("The line")
    briefing = N_(
        "Each colour of hat has a number. Seat 1 adds up everyone else's hats, divides by 4, and "
        "calls the remainder. If it calls 1 and the others make 3, yours is 2, as 3 + 2 = 5 "
        "leaves 1."
    )

    def asked(self, question: Shout) -> Asked:
        clue, *calls = question.situation.heard
        ahead = question.situation.seen.values()
        facts = words.lines(
            _("**Seat 1's clue:** {colour}", colour=_valued(clue)),
            _("**Hats behind you:** {colours}", colours=words.listed([*map(_valued, calls)])),
            _("**Hats ahead:** {colours}", colours=words.listed([*map(_valued, ahead)])),
        )
        return Asked([facts], _("Which is your hat?"))

    def why(self, question: Shout) -> Why:
        own, total = question.hats[question.seat], sum(question.hats[1:])
        text = _(
            "The hats behind you and ahead add up to {known}. Only {colour} fits: {known} + {own} "
            "= {total}, and dividing that by {colours} leaves {clue}, which was seat 1's clue.",
            known=total - own,
            colour=_valued(own),
            own=own,
            total=total,
            colours=len(question.options),
            clue=question.calls[0],
        )
        return Why(text)

    def label(self, question: Shout, option: str) -> str:
        return f"{_(option).capitalize()} ({question.options.index(option)})"


def _valued(colour: int) -> str:
    return words.unbroken(f"{named(colour)} ({colour})")


def _unseen(seats: int) -> Picture:
    figures = [Figure(seat, Paint.of(None)) for seat in range(1, seats + 1)]
    return hats.people(figures, _("Everyone wears a hat that they can't see."), in_a_line=False)
