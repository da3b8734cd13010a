import pytest

from bot.commands import durations
from puzzles import PuzzleError


def minutes(typed):
    return durations.seconds(typed, range(60, 7 * 86_400 + 1)) / 60


@pytest.mark.parametrize(
    "typed",
    [
        "90m", "1,5 h", "1hr30min", "an hour and a half", "an hour thirty", "1h30", "1.5 hours",
        "one and a half hours", "in ninety minutes", "**1h 30m**", "1 hour and half", "1.50h",
        "1 hr, 30 mins",
    ],
)  # fmt: skip
def test_ninety_minutes_as_people_type_it(typed):
    assert minutes(typed) == 90


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("one half hour", 30), ("twenty-five minutes", 25), ("2 days and a half", 3600)],
)
def test_a_number_goes_with_the_right_unit(typed, meant):
    assert minutes(typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("30 Minuten", 30), ("1 Std. 30 Min.", 90), ("in einer halben Stunde", 30),
        ("eine Stunde und zwanzig Minuten", 80), ("2 Stunden", 120), ("1,5 Stunden", 90),
        ("in 3 Tagen", 4320), ("1 Woche", 10_080), ("en 10 minutos", 10), ("media hora", 30),
        ("una hora y media", 90), ("dos horas y media", 150), ("cuarenta y cinco minutos", 45),
        ("2 días", 2880), ("90 segundos", 1.5), ("daqui a meia hora", 30), ("2 dias", 2880),
        ("quarenta e cinco minutos", 45), ("duas horas e meia", 150), ("uma semana", 10_080),
    ],
)  # fmt: skip
def test_a_length_of_time_in_another_language(typed, meant):
    assert minutes(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("30", "`30 minutes` or `30 hours`"),
        ("1:30", "`1h 30m` or `1m 30s`"),
        ("1.30h", "`1h 30m` or `1h 18m`"),
        ("1.20h", "`1h 20m` or `1h 12m`"),
        ("2 half hours", "can't read"),
        ("3 quarter hours", "can't read"),
        ("10-15 minutes", "can't read"),
        ("-5m", "can't read"),
        ("10 minutes ago", "can't read"),
        ("vor 10 Minuten", "can't read"),
        ("10 a 15 minutos", "can't read"),
        ("un cuarto de hora", "can't read"),
        ("2 days 3", "can't read"),
        ("30 second", "must last from"),
        ("9" * 50 + " weeks", "must last from"),
    ],
)
def test_an_unclear_length_of_time_is_refused(typed, cause):
    with pytest.raises(PuzzleError, match=cause):
        minutes(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "1½ hours", "1:30:00", "~90 min", "in 90 minutes' time", "three quarters of an hour",
        "5m30", "2hs", "anderthalb Stunden", "hora y media", "a fortnight", "1.440 minutes",
        "1.440 Minuten", "two thirty minutes", "2 days a week", "1 day - 2 hours", "1h 2h",
        "500 ms", "",
    ],
)  # fmt: skip
def test_anything_but_amounts_with_their_units_is_refused_with_an_example(typed):
    with pytest.raises(PuzzleError, match=r"can't read .* For example: `30 minutes`"):
        minutes(typed)
