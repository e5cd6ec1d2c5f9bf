"""Zip files from outside, which may unpack to far more than they claim."""

from copy import copy
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from app.kernel.limits import MB


def unpacks_within(zip: ZipFile, limit: int) -> bool:
    """It unpacks each member a piece at a time and keeps none, so the caller may then read any of them whole."""
    members = zip.infolist()
    if sum(member.file_size for member in members) > limit:
        return False
    for member in members:
        # The other methods cannot be unpacked a piece at a time.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("an unusual method of compression")
        probe = copy(member)
        probe.file_size += 1  # zipfile stops at the claimed size, and would hide whatever follows
        with zip.open(probe) as stream:
            if sum(map(len, iter(lambda: stream.read(MB), b""))) > member.file_size:
                raise BadZipFile("a member is larger than it claims")
    return True
