"""All that players read is in the catalogue, and a language reaches every process."""

import ast
import pickle
import re
from functools import partial

import pytest

from bot.runtime.job_process import JobProcess
from bot.screens.pictures.canvas import Canvas, Detail
from puzzles import PuzzleError, language
from puzzles.errors import require_between
from puzzles.language import _
from tests import catalogue, pseudo_locale
from tests.browser.scenes import SCENES, cast, seeds_for
from tests.club import Club
from tests.seeds import fixed_seeds
from tests.translated import InThreads

FOR_THE_HOST = ("bot/cli.py", "bot/hosting/", "bot/store/", "bot/tables/game_record.py")
SHOWN_FIRST = {"PuzzleError", "Button", "notice", "Offer", "require_between", "require_among"}


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    return pseudo_locale.write(tmp_path_factory.mktemp("locales"))


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
async def test_no_screen_bypasses_the_catalogue(pseudo, store, errors, scene):
    with pseudo_locale.everywhere(pseudo) as bypasses, fixed_seeds(*seeds_for(scene)):
        async with Club.open(store, InThreads()) as club:
            club.detail = Detail.ANIMATED
            assert [name async for name, *_ in scene(club, *cast(club))]
    assert not bypasses, "\n".join(sorted(bypasses))


def test_the_pseudo_locale_catches_plain_words(pseudo):
    bypasses = pseudo_locale.Bypasses()
    with language.speaking(pseudo):
        bypasses.check(_("That button no longer works. `/help` starts a new game."))
        assert not bypasses
        bypasses.check(_("No catalogue has this."))
        assert bypasses


def is_plain_text(node):
    pieces = node.values if isinstance(node, ast.JoinedStr) else [node]
    return any(isinstance(p, ast.Constant) and re.search("[a-z]{2}", str(p.value)) for p in pieces)


def test_no_refusal_or_button_is_written_outside_the_catalogue():
    """The tour cannot reach every refusal."""
    found = []
    for file in [*catalogue.ROOT.glob("bot/**/*.py"), *catalogue.ROOT.glob("puzzles/**/*.py")]:
        path = file.relative_to(catalogue.ROOT).as_posix()
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call) and call.args and not path.startswith(FOR_THE_HOST):
                name, first = getattr(call.func, "id", ""), call.args[0]
                is_glued = name in catalogue.KEYWORDS and isinstance(
                    first, ast.JoinedStr | ast.BinOp
                )
                is_shown = name in SHOWN_FIRST
                if is_glued or (is_shown and is_plain_text(first)):
                    found.append(f"{path}:{call.lineno}")
    assert not found, "\n".join(found)


def test_babel_finds_every_message():
    """It misses a call inside an f-string, or inside another's first argument."""
    known = {message.id for message in catalogue.extracted()}
    missed = [
        f"{file.name}:{call.lineno}"
        for file in [*catalogue.ROOT.glob("bot/**/*.py"), *catalogue.ROOT.glob("puzzles/**/*.py")]
        for call in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "N_")
        if isinstance(call.args[0], ast.Constant) and call.args[0].value not in known
    ]
    assert missed == []


def test_the_template_is_up_to_date():
    assert catalogue.TEMPLATE.read_bytes() == catalogue.template(), "Run `make catalogue`"


def test_every_placeholder_has_a_name():
    texts = [
        text for m in catalogue.extracted() if m.id for text in (m.id if m.pluralizable else [m.id])
    ]
    assert len(texts) > 500
    assert [text for text in texts if re.search(r"\{[0-9]*[}:]|%[sd]", text)] == []


async def test_an_error_from_a_worker_is_english_to_programs_and_translated_to_players(
    pseudo, workers
):
    with language.speaking(pseudo), pytest.raises(PuzzleError) as raised:
        await workers.run(partial(require_between, "7", 0, 1, 5))
    error = pickle.loads(pickle.dumps(raised.value))
    assert str(error) == "7 must be a whole number from 1 to 5."
    assert error.shown == pseudo_locale.circled(str(error))


async def test_the_language_reaches_the_drawing_process(pseudo):
    async with JobProcess(dict) as process:
        with language.speaking(pseudo):
            assert await process.run(language.current) == pseudo


def test_a_picture_draws_accented_letters():
    def drawn(text):
        canvas = Canvas(60)
        canvas.text((400, 30), text, 30)
        return canvas.picture("").image

    letters = [*"aáàãâäcçnñsß¿¡", "", "\U0010fffd"]
    assert len({*map(drawn, letters)}) == len(letters)
