"""Every limit on size and load, each well above real use. docs/limits.md states them for users."""

KB = 1024
MB = 1024 * KB

# Requests
COMMAND_BYTES = 256 * KB
SCENARIO_BYTES = 16 * MB
NESTING = 32
"""Of lists and objects, in any JSON from outside."""
FAULTS_LISTED = 1_000

# A game
MAPS = 50
MAP_SIDE = 300
HEXES = 200_000
"""On all maps together."""
PROVINCES = 5_000
TEAMS = 500
ARMIES = 2_000
UNITS = 20_000
"""In all starting armies together."""
UNIT_TYPES = 2_000
BOARDS = 500

# Uploads
SCAN_BYTES = 3 * MB
SHEET_BYTES = 5 * MB
SHEET_UNPACKED_BYTES = 20 * MB
SHEET_ROWS = 5_000
SHEET_COLUMNS = 200
SHEET_MERGED_CELLS = 200_000
EXPORT_BYTES = 256 * MB
EXPORT_UNPACKED_BYTES = 512 * MB
EXPORT_LINES = 2_000_000
PART_BYTES = 32 * MB
"""Any one saved value, unpacked: a scenario, a part of the state, or a line of an export."""

# The network
CONNECTIONS = 8_000
"""Of every kind, if the process may open that many files. Sockets may take three quarters, and one device half that."""
SPARE_FILES = 128
"""Kept back from connections for the database, backups, templates and the bots' processes."""
REQUESTS_IN_A_BURST = 5_000
REQUESTS_A_SECOND = 200
"""Both are for one key on one device."""
