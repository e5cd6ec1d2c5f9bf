"""What goes over a socket, and what happens when it is not read."""

import asyncio
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.web.delta import delta
from app.web.socket import keep_up
from tests.web.test_pages import next_push, socket_of

LINES = st.lists(st.sampled_from(["", "<li>", "</li>", "Novgorod", "&lt;!0 1&gt;"]), max_size=12)


@given(LINES, LINES)
def test_a_fragment_is_made_whole_from_its_delta_and_keeps_its_tags(old, new):
    old, new = (["<hx-partial>", *lines, "</hx-partial>"] for lines in (old, new))
    sent, whole = delta("\n".join(old), "\n".join(new)).split("\n"), []
    for line in sent:
        run = re.fullmatch(r"<!(\d+) (\d+)>", line)
        whole += old[int(run[1]) :][: int(run[2])] if run else [line]
    assert whole == new
    assert not set(sent[1:-1]) & set(old)
    assert (sent[0], sent[-1]) == (new[0], new[-1])


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_turn_of_1462_sends_a_phone_under_3_kb(hall, language):
    game = hall.game("1462")
    with socket_of(hall, game, "tver", f"/?lang={language}") as socket:
        assert len(next_push(socket).encode()) > 6000
        for type in ("start_round", "end_turn"):
            game.do(type)
            assert len(next_push(socket).encode()) < 3000


class Phone:
    def __init__(self, reads):
        self.got, self.reads, self.changed = asyncio.Queue(), asyncio.Event(), asyncio.Event()
        if reads:
            self.reads.set()

    async def send_text(self, text):
        await self.reads.wait()
        if text != "{}":
            self.got.put_nowait(text)

    async def receive(self):
        await asyncio.Event().wait()


def test_a_client_that_stops_reading_holds_nobody_up_and_then_skips_to_the_newest_view():
    async def play():
        view, deaf, quick = {}, Phone(reads=False), Phone(reads=True)

        async def fragments():
            return dict(view)

        jobs = [asyncio.create_task(keep_up(phone, phone.changed, fragments)) for phone in (deaf, quick)]
        for turn in range(100):
            view["turn"] = f"turn {turn}"
            for phone in (deaf, quick):
                phone.changed.set()
            assert await quick.got.get() == view["turn"]
        deaf.reads.set()
        assert [await deaf.got.get(), await deaf.got.get()] == ["turn 0", "turn 99"]
        for job in jobs:
            job.cancel()

    asyncio.run(asyncio.wait_for(play(), 30))
