"""What the benchmarks share: the real server as a subprocess, light clients, a game to play, and the report."""
