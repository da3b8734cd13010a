import pytest

from bot.hosting.logins import seconds_to_wait

DAY, LOGINS = 24 * 60 * 60, 1000


@pytest.mark.parametrize("shards", [1, 2, 16])
@pytest.mark.parametrize("seconds_to_crash", [1, 90])
def test_a_day_of_crashes_leaves_a_tenth_of_the_logins(shards, seconds_to_crash):
    now, left, waits = 0, LOGINS, []
    while (wait := seconds_to_wait(left, LOGINS, DAY - now, shards)) < DAY - now:
        now, left = now + wait + seconds_to_crash, left - shards
        waits.append(wait)
    assert left >= LOGINS / 10
    assert waits[0] == 0
    assert max(waits) < shards * 4 * 60
