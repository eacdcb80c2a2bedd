"""`.dom` records, in and out."""

from muggins.record.reader import MOST_BYTES, loads
from muggins.record.writer import dumps

__all__ = ["MOST_BYTES", "dumps", "loads"]
