"""Voevoda, a referee for live wargames.

Other programs may rely on the command line, `/api`, `/join`, `/healthz`, the addresses of the screens and the file
formats. Every Python module in this package, every HTML fragment and every socket message is internal.
"""
