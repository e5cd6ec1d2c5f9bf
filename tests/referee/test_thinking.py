"""The other process."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures.process import BrokenProcessPool

import pytest

from app.referee.thinking import Thinker

_SERVER = """
import asyncio, os
from app.referee.thinking import Thinker

thinker = Thinker()
print(asyncio.run(thinker.run(os.getpid)), flush=True)
input()
"""
_STOPPING_SERVER = """
import asyncio, os, time
from app.referee.thinking import Thinker

async def serve():
    thinker = Thinker()
    endless = asyncio.create_task(thinker.run(time.sleep, 3600))
    await thinker.run(os.getpid)
    thinker.close()
    late = thinker.run(os.getpid)
    print(*(type(end).__name__ for end in await asyncio.gather(endless, late, return_exceptions=True)))

asyncio.run(serve())
"""


def test_it_thinks_elsewhere_and_starts_afresh_after_a_crash():
    async def think():
        thinker = Thinker()
        try:
            with pytest.raises(BrokenProcessPool):
                await thinker.run(os._exit, 1)
            return await thinker.run(os.getpid)
        finally:
            thinker.close()

    assert asyncio.run(think()) != os.getpid()


def test_it_does_not_outlive_a_killed_server():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", _SERVER], **pipes) as server:
        assert int(server.stdout.readline()) != server.pid
        server.kill()
        # The worker shares the server's output, which therefore ends only when both have.
        assert server.communicate(timeout=30)[0] == b""


def test_a_server_that_stops_waits_for_no_job_and_starts_no_other():
    ends = subprocess.check_output([sys.executable, "-c", _STOPPING_SERVER], timeout=30).split()
    assert ends[0] in (b"BrokenProcessPool", b"CancelledError")
    assert ends[1] == b"BrokenProcessPool"
