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
