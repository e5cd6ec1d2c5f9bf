from app.kernel.clock import Clock


def test_a_clock_counts_down_after_its_delay_and_stops_at_zero():
    clock = Clock.of(30, delay=3)
    assert (clock.due_in, clock.after(2).left, clock.after(5).left) == (33, 30, 28)
    assert (clock.after(99).left, clock.after(99).spent) == (0, 99)
    assert clock.after(2).after(3) == clock.after(5)


def test_a_clock_that_waits_for_the_key_or_only_sounds_the_horn_never_expires():
    waiting, horn = Clock.of(30).run_by("key", "pass").after(99), Clock.of(30).run_by("auto", "horn").after(99)
    assert (waiting.left, waiting.due_in, waiting.in_overtime) == (30, None, False)
    assert (horn.left, horn.due_in, horn.in_overtime) == (0, None, True)


def test_an_unlimited_clock_has_no_overtime():
    clock = Clock.unlimited().after(99)
    assert (clock.due_in, clock.in_overtime) == (None, False)


def test_seconds_are_added_and_taken_off():
    assert (Clock.of(30).extended(10).total, Clock.of(30).extended(-99).left) == (40, 0)
