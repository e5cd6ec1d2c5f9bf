"""Voevoda with a date of its own, apart from the machine's. SIGUSR1 puts it an hour on, and SIGUSR2 an hour back."""

import signal
import time

PROGRAM = ("-m", "benchmarks.rig.skewed")

if __name__ == "__main__":
    true_time, shifts = time.time, list[int]()
    time.time = lambda: true_time() + sum(shifts)
    signal.signal(signal.SIGUSR1, lambda *_: shifts.append(+3600))
    signal.signal(signal.SIGUSR2, lambda *_: shifts.append(-3600))

    from app.cli import cli

    cli()
