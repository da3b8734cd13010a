import pytest

from bot.features.server_settings import zones
from bot.features.server_settings.zone_names import official
from puzzles import PuzzleError


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Birmingham, UK", "Europe/London"),
        ("British Summer Time", "Europe/London"),
        ("Eastern Time", "America/New_York"),
        ("Portland, Oregon", "America/Los_Angeles"),
        ("Portland, Maine", "America/New_York"),
        ("San Jose, Costa Rica", "America/Costa_Rica"),
        ("Barcelona, Spain", "Europe/Madrid"),
        ("Spain", "Europe/Madrid"),
        ("AEDT", "Australia/Sydney"),
        ("Austin, Texas", "America/Chicago"),
        ("Lowell, Massachusetts", "America/New_York"),
        ("Bologna, Italy", "Europe/Rome"),
        ("California", "America/Los_Angeles"),
        ("Western Australia", "Australia/Perth"),
        ("Bangalore", "Asia/Kolkata"),
        ("MESZ", "Europe/Paris"),
        ("Wien, Österreich", "Europe/Vienna"),
        ("München", "Europe/Berlin"),
        ("España", "Europe/Madrid"),
        ("Ciudad de México", "America/Mexico_City"),
        ("Nueva York", "America/New_York"),
        ("Lisboa", "Europe/Lisbon"),
    ],
)
def test_a_zone_as_people_call_it(typed, zone):
    assert zones.read(typed) == zone


@pytest.mark.parametrize(
    "typed",
    [
        "Paris, world", "Paris, TX", "York", "Central America", "Charleston, IL", "Springfield, MA",
        "UTC-5 (EST)", "(UTC+01:00) Amsterdam", "Paris France", "GMT plus 2", "horário de Brasília",
    ],
)  # fmt: skip
def test_what_is_no_name_of_a_zone_is_refused_with_an_example(typed):
    with pytest.raises(PuzzleError, match=r"don't know the time zone .* For example"):
        zones.read(typed)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Granada", ["Europe/Madrid", "America/Grenada"]),
        ("Victoria", ["America/Vancouver", "Australia/Melbourne"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("London, Ontario", ["America/Toronto", "Europe/London"]),
        ("Cayenne, France", ["Europe/Paris", "America/Cayenne"]),
        ("Gary, Indiana", ["America/New_York", "America/Chicago"]),
        ("Brasil", ["America/Sao_Paulo", "America/Manaus"]),
        ("Las Palmas, Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        ("Lowell, USA", ["America/New_York", "America/Los_Angeles"]),
        ("Portland, OR", ["America/Los_Angeles", "America/New_York"]),
        ("Boston, MA", ["America/New_York"]),
        ("Berlin, DE", ["Europe/Berlin"]),
        ("Eastern Time (US & Canada)", ["America/New_York"]),
    ],
)
def test_an_unsure_name_is_asked_about_and_its_zones_are_offered(typed, offered):
    assert zones.certain(typed) is None
    assert {*offered} <= {*zones.suggest(typed)[:25]}


def test_every_official_name_of_a_place_means_itself():
    assert [zone for zone in official() if "/" in zone and zones.read(zone) != zone] == []


async def test_a_form_sent_back_unchanged_keeps_a_zone_from_the_first_release(club, mod):
    await mod.run("settings", time_zone="Europe/Paris")
    club.rows("UPDATE servers SET record = replace(record, 'Europe/Paris', 'EST')")
    await club.restart()
    await mod.run("settings")
    await mod.type("EST", into="Change")
    assert '"EST"' in str(club.rows("SELECT record FROM servers"))
