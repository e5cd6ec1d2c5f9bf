"""What a long journal must not slow down. The work is counted in SQLite's own steps, which do not vary as times do."""

from sqlalchemy import event

from tests.kit import army, scenario


def steps_in(store, work):
    steps = []

    def count(connection, *_rest):
        connection.set_progress_handler(lambda: steps.append(1), 1)

    event.listen(store.engine, "checkout", count)
    work()
    event.remove(store.engine, "checkout", count)
    return len(steps)


def test_reading_a_games_present_state_takes_no_more_work_after_many_entries(hall):
    game, store = hall.game(scenario([army("a", "red", "south:0,0")])), hall.server.referee.disk.store
    game.do("start_round")

    def opening():
        return store.parts(game.id), store.latest_entries(game.id, 1, 1)

    early = steps_in(store, opening)
    for _ in range(30):
        game.do("add_seconds", seconds=1)
    assert 0 < steps_in(store, opening) <= early * 1.2
