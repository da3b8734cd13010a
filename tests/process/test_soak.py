from tests.process.soak import soak
from tests.stores import on_both


@on_both
async def test_the_short_form_of_the_crash_test(store, tmp_path):
    figures = await soak(store, tmp_path, kills=3, channels=6, longest_life=2, fewest_answers=40)
    assert min(figures[name] for name in ("429s", "5xxs", "Gateway resumes")) > 0
    assert figures["Confirmed moves, each stored once"] > 20
    assert figures["Rated matches recomputed"] > 0
