from tests.process.soak.run import soak
from tests.stores import FileStore, on_both


@on_both
async def test_the_short_form_of_the_crash_test(store, tmp_path):
    figures, failures = await soak(store, tmp_path, kills=4)
    assert failures == {}
    assert min(figures[name] for name in ("SIGSTOPs", "Gateway resumes", "Confirmed moves")) > 0
    assert figures["429s"] + figures["5xxs"] > 0


async def test_it_catches_a_planted_fault(tmp_path, monkeypatch):
    # Longer than a life, or the one kill could fall in a lull with nothing left undone.
    monkeypatch.setenv("SOAK_LATE_SECONDS", "60")
    fault = "Riddle ratings in a second transaction"
    store = FileStore(tmp_path / "soak.db")
    _, failures = await soak(store, tmp_path, kills=1, parties="riddles riddles", fault=fault)
    assert "riddles" in failures
