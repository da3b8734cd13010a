"""Each language is complete, keeps what must not be translated, and fits Discord's limits."""

import ast
import re
import string
from fractions import Fraction
from unittest.mock import patch

import pytest
from discord import app_commands

from bot.delivery import layout
from bot.screens import numbers
from puzzles import language
from puzzles.errors import PuzzleError, require_between
from puzzles.hats.catalogue.ladder import rungs
from puzzles.language import _
from puzzles.penney.coin import read_coin
from tests import catalogue, translated
from tests.browser.scenes import SCENES, cast, seeds_for
from tests.catalogue import forms
from tests.club import Club
from tests.limits import assert_form_within_limits, assert_within_limits
from tests.seeds import fixed_seeds


@pytest.fixture(params=language.translated(), ids=lambda each: each.code)
def spoken(request):
    with language.speaking(request.param):
        yield request.param


def untranslatable(text):
    fields = {part[1:] for part in string.Formatter().parse(text) if part[1] is not None}
    return fields, sorted(re.findall("`+[^`]+`+", text)), text.count("**") % 2, text.count("||")


def faults(messages):
    wanted, found = (
        {(each.context, *forms(each.id)): each for each in source if each.id}
        for source in (catalogue.extracted(), messages)
    )
    yield from (("obsolete", key) for key in [*found.keys() - wanted.keys(), *messages.obsolete])
    yield from (("missing", key) for key in wanted.keys() - found.keys())
    for key, message in found.items():
        texts, kept = forms(message.string), [*map(untranslatable, forms(message.id))]
        if not all(texts):
            yield "missing", key
        elif message.fuzzy:
            yield "fuzzy", key
        elif any(untranslatable(text) not in kept for text in texts):
            yield "mismatched", key


def test_a_catalogue_matches_the_template(spoken):
    assert [*faults(catalogue.read(spoken.catalogue))] == [], "Run `make catalogue`, and translate"


def test_each_fault_is_found_and_make_catalogue_mends_the_list():
    messages = catalogue.read(language.nearest("de").catalogue)
    before = {*faults(messages)}
    del messages["black"]
    messages.add("Gone", "Weg")
    messages["white"].flags.add("fuzzy")
    messages["about {number}"].string = "etwa {zahl}"
    messages["Did you mean `{word}`?"].string = "Meinst du {word}?"
    kept = {
        ("missing", (None, "black")),
        ("fuzzy", (None, "white")),
        ("mismatched", (None, "about {number}")),
        ("mismatched", (None, "Did you mean `{word}`?")),
    }
    assert {*faults(messages)} - before == kept | {("obsolete", (None, "Gone"))}
    assert {*faults(catalogue.in_line_with_template(messages))} - before == kept


async def test_every_description_of_a_command_fits(club):
    commands = [*club.env.bot.tree.walk_commands()]
    options = [o for c in commands if isinstance(c, app_commands.Command) for o in c.parameters]
    texts = {each.description for each in [*commands, *options]}
    assert len(texts) > 50
    for each in language.translated():
        with language.speaking(each):
            assert [text for text in map(_, texts) if len(text) > 100] == []


def titles_and_labels(function):
    """The messages that reach the title or the label of a form that this function makes."""
    values = {}
    for node in ast.walk(function):
        if isinstance(node, ast.Assign):
            names, given = (getattr(n, "elts", [n]) for n in (node.targets[0], node.value))
            values |= {getattr(n, "id", ""): value for n, value in zip(names, given, strict=False)}
    for call in ast.walk(function):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Form":
            for shown in call.args[1:3]:
                for node in ast.walk(values.get(getattr(shown, "id", None), shown)):
                    if isinstance(node, ast.Constant) and isinstance(node.value, str):
                        yield node.value


def test_every_title_and_label_of_a_form_fits():
    texts = {
        text
        for file in catalogue.ROOT.glob("bot/**/*.py")
        if "Form(" in (source := file.read_text("utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef)
        for text in titles_and_labels(node)
    }
    assert {"Time zone", "Each hat or number, in order"} <= texts
    texts |= {rung.problem.title for rung in rungs().values()}
    for each in language.translated():
        with language.speaking(each):
            assert [text for text in map(_, texts) if len(text) > 45] == []


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
async def test_every_screen_fits_in_its_longest_words(longest, store, errors, scene):
    to_view, to_modal = layout.to_view, layout.to_modal

    def checked_view(screen, **options):
        assert_within_limits(screen, to_view)
        return to_view(screen, **options)

    def checked_modal(form):
        assert_form_within_limits(form)
        return to_modal(form)

    with (
        translated.everywhere(longest),
        fixed_seeds(*seeds_for(scene)),
        patch.multiple(layout, to_view=checked_view, to_modal=checked_modal),
        translated.blank_pictures(),
    ):
        async with Club.open(store, translated.InThreads()) as club:
            assert [name async for name, *_ in scene(club, *cast(club))]


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("en-GB", ["7/8 (87.5%)", "<0.1%", "1,234.125", "about 4.3", "about 1.2 × 10²⁰"]),
        ("de", ["7/8 (87,5\xa0%)", "<0,1\xa0%", "1.234,125", "etwa 4,3", "etwa 1,2 × 10²⁰"]),
        ("pt-BR", ["7/8 (87,5%)", "<0,1%", "1.234,125", "cerca de 4,3", "cerca de 1,2 × 10²⁰"]),
    ],
)
def test_numbers_are_written_as_the_reader_writes_them(tag, written):
    with language.speaking(language.nearest(tag)):
        assert written == [
            numbers.chance(Fraction(7, 8)),
            numbers.brief(Fraction(1, 10**6)),
            numbers.amount(Fraction(9873, 8)),
            numbers.average(Fraction(13, 3)),
            numbers.average(Fraction(12 * 10**19)),
        ]


def test_an_errors_number_is_the_readers_and_stays_english_for_programs(spoken):
    with pytest.raises(PuzzleError, match="from 1 to 100,000") as raised:
        require_between("x", 0, 1, 100_000)
    assert "100.000" in raised.value.shown


def test_a_chance_that_is_shown_can_be_typed_back(spoken):
    for chance in (Fraction(3, 5), Fraction(301, 1000)):
        assert read_coin(numbers.percent(chance)) == read_coin(numbers.amount(chance)) == chance
