import random
from itertools import groupby, pairwise
from zoneinfo import available_timezones

from bot.league.server import Server


def test_however_the_zone_changes_each_day_comes_once_and_lasts_half_a_day_or_more():
    rng, zones = random.Random(1), sorted(available_timezones())
    for _ in range(100):
        here, hours = Server(1, time_zone=rng.choice(zones)), []
        for hour in range(24 * 12):
            now = 1_774_300_000 + 3600 * hour
            if hour < 24 * 6 and rng.random() < 0.03:
                here = here.in_zone(rng.choice(zones), now)
            hours.append(here.day(now))
        lengths = [len([*same]) for _, same in groupby(hours)]
        assert {after - before for before, after in pairwise(hours)} == {0, 1}
        assert min(lengths[1:-1]) >= 12
        assert here.day(now) == Server(1, time_zone=here.time_zone).day(now)
