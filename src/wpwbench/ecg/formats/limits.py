"""What is refused before it can cost time or memory."""

from wpwbench.ecg.recording import UnreadableRecordError

MIN_RATE_HZ, MAX_RATE_HZ = 100, 2000
MAX_FILE_MB = 100
MAX_XML_MB = 20
MAX_SCP_MB = 2
MAX_HEADER_MB = 1
# Over all channels. Compressed samples, or a header's word, can far outnumber a file's bytes.
MAX_SAMPLES = 50_000_000
MAX_SIERRA_SAMPLES = 2_000_000
MAX_CSV_CELLS = 20_000_000
MAX_CHANNELS = 1000
MAX_XML_DEPTH = 100
MAX_XML_ELEMENTS = 200_000

TRUNCATED = "truncated file"
DAMAGED = "damaged file"
UNSUPPORTED = "unsupported variant"


def limit_size(size_bytes: int, limit_mb: int) -> None:
    if size_bytes > limit_mb * 1e6:
        detail = f"{size_bytes / 1e6:,.1f} MB, over the limit of {limit_mb} MB"
        raise UnreadableRecordError("too large", detail)


def limit_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise UnreadableRecordError("too large", f"over the limit of {limit:,} {things}")


def limit_rate(rate_hz: float) -> None:
    if not MIN_RATE_HZ <= rate_hz <= MAX_RATE_HZ:
        detail = f"{rate_hz:g} Hz, outside {MIN_RATE_HZ} to {MAX_RATE_HZ} Hz"
        raise UnreadableRecordError("unsupported rate", detail)
