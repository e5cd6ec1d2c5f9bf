"""`pytest tests/browser --lag=pushes` holds back one kind of traffic, so that a rare race fails every time."""

import asyncio

SECONDS = 0.5
KINDS = {
    "answers": lambda scope, message: scope.get("method") == "POST" and message["type"] == "http.response.start",
    "fetches": lambda scope, message: scope.get("method") == "GET" and message["type"] == "http.response.start",
    "pushes": lambda scope, message: message["type"] == "websocket.send",
}


class Lag:
    def __init__(self, app, kind):
        self.app, self.holds = app, KINDS[kind]

    async def __call__(self, scope, receive, send):
        async def late(message):
            if self.holds(scope, message):
                await asyncio.sleep(SECONDS)
            await send(message)

        is_the_tests_own = b"python-httpx" in dict(scope.get("headers", ())).get(b"user-agent", b"")
        await self.app(scope, receive, send if is_the_tests_own else late)
