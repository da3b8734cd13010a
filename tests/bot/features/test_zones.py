import pytest

from bot.features.server_settings import zones
from bot.features.server_settings.zone_names import official
from puzzles import PuzzleError


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Eastern Time (US & Canada)", "America/New_York"),
        ("UTC-5 (EST)", "America/New_York"),
        ("Boston, MA", "America/New_York"),
        ("Birmingham, UK", "Europe/London"),
        ("British Summer Time", "Europe/London"),
        ("(UTC+01:00) Amsterdam", "Europe/Amsterdam"),
        ("Paris France", "Europe/Paris"),
        ("Spain", "Europe/Madrid"),
        ("AEDT", "Australia/Sydney"),
        ("GMT plus 2", "Etc/GMT-2"),
        ("San Jose, CR", "America/Costa_Rica"),
        ("San Jose, CA", "America/Los_Angeles"),
        ("Portland, OR", "America/Los_Angeles"),
        ("Portland, ME", "America/New_York"),
        ("Austin, Texas", "America/Chicago"),
        ("Lowell, Massachusetts", "America/New_York"),
        ("Bologna, Italy", "Europe/Rome"),
        ("California", "America/Los_Angeles"),
        ("Western Australia", "Australia/Perth"),
        ("Bangalore", "Asia/Kolkata"),
        ("Berlin, DE", "Europe/Berlin"),
        ("MESZ", "Europe/Paris"),
        ("Wien, Österreich", "Europe/Vienna"),
        ("München", "Europe/Berlin"),
        ("España", "Europe/Madrid"),
        ("Ciudad de México", "America/Mexico_City"),
        ("Nueva York", "America/New_York"),
        ("Lisboa", "Europe/Lisbon"),
        ("horário de Brasília", "America/Sao_Paulo"),
    ],
)
def test_a_zone_as_people_call_it(typed, zone):
    assert zones.read(typed) == zone


@pytest.mark.parametrize("typed", ["Paris, world", "Paris, TX", "York", "Central America"])
def test_a_place_is_never_taken_for_one_on_another_continent(typed):
    with pytest.raises(PuzzleError, match="Try a big city"):
        zones.read(typed)


@pytest.mark.parametrize("typed", ["Charleston, IL", "Springfield, MA"])
def test_a_city_is_never_taken_for_its_namesake_in_another_state(typed):
    with pytest.raises(PuzzleError, match="don't know"):
        zones.read(typed)


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("Granada", "more than one way"),
        ("Victoria", "more than one way"),
        ("London, Ontario", "more than one way"),
        ("Cayenne, France", "more than one way"),
        ("Gary, Indiana", "more than one way"),
        ("Brasil", "several time zones"),
        ("Las Palmas, Spain", "several time zones"),
    ],
)
def test_a_name_with_two_meanings_is_asked_about(typed, question):
    with pytest.raises(PuzzleError, match=question):
        zones.read(typed)


def test_every_official_name_of_a_place_means_itself():
    assert [zone for zone in official() if "/" in zone and zones.read(zone) != zone] == []


async def test_a_form_sent_back_unchanged_keeps_a_zone_from_the_first_release(club, mod):
    await mod.run("settings", time_zone="Europe/Paris")
    club.rows("UPDATE servers SET record = replace(record, 'Europe/Paris', 'EST')")
    await club.restart()
    await mod.run("settings")
    await mod.type("EST", into="Change")
    assert '"EST"' in str(club.rows("SELECT record FROM servers"))
