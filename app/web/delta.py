"""A fragment as it differs from the one that the screen already has. `static/js/delta.js` makes it whole again."""

from functools import lru_cache
from itertools import takewhile
from operator import eq


@lru_cache(maxsize=32)  # the sockets that share a view ask one after another
def delta(old: str, new: str) -> str:
    """A run of lines that `old` has becomes `<!START COUNT>`, which no escaped text can be mistaken for.

    The first line and the last, which hold the fragment's tags, are always spelt out.
    """
    had, lines = old.split("\n"), new.split("\n")
    places = dict(zip(reversed(had), reversed(range(len(had))), strict=True))
    sent, at, last = [lines[0]], 1, len(lines) - 1
    while at <= last:
        start = places.get(lines[at], len(had))
        count = len(list(takewhile(bool, map(eq, had[start:], lines[at:last]))))
        sent.append(f"<!{start} {count}>" if count else lines[at])
        at += count or 1
    return "\n".join(sent)
