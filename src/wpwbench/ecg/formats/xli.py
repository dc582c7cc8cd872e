"""The size that Sierra's XLI compression expands to, which may be 600 times its own."""

import numpy as np

from wpwbench.ecg.formats import limits

CHUNK_HEADER_BYTES = 8
CODE_BITS = 10
FIRST_PHRASE, END_CODE = 256, 1023


def limit_expansion(data: bytes) -> None:
    """Each lead is a header that starts with its size, then LZW codes of 16-bit samples."""
    start = samples = chunks = 0
    while start < len(data):
        size = int.from_bytes(data[start : start + 4], "little")
        start += CHUNK_HEADER_BYTES
        chunk = data[start : start + size]
        limits.limit_count(len(chunk) // 4, limits.MAX_SIERRA_SAMPLES, "samples")
        samples += _expanded_bytes(chunk) // 2
        chunks += 1
        limits.limit_count(samples, limits.MAX_SIERRA_SAMPLES, "samples")
        limits.limit_count(chunks, limits.MAX_CHANNELS, "channels")
        start += size


def _expanded_bytes(chunk: bytes) -> int:
    bits = np.unpackbits(np.frombuffer(chunk, np.uint8))
    words = bits[: len(bits) - len(bits) % CODE_BITS].reshape(-1, CODE_BITS)
    codes = words @ (2 ** np.arange(CODE_BITS, dtype=np.uint16))[::-1]
    # A new phrase is the one before it and one byte more, until the table is full.
    lengths = [1] * FIRST_PHRASE
    for code in codes[: END_CODE - FIRST_PHRASE].tolist():
        lengths.append(1 + (lengths[code] if code < len(lengths) else max(lengths)))
    lengths += [max(lengths)] * (END_CODE + 1 - len(lengths))
    return int(np.take(lengths, codes).sum())
