"""Rank statistics for many training sets from one sort.

A feature is sorted once, with no label in sight, into codes that keep only order and ties. The
ranks within any subset of records then follow by counting, and equal those of the subset alone.
"""

import numpy as np
from scipy import special

from wpwbench.compiled import kernel

MISSING = -1
INFINITY_BITS = 0x7F800000
NAN_ORDER = 0x7FFFFFFF


def order_codes(values: np.ndarray) -> np.ndarray:
    """For (features, records): 0 for each row's smallest value, 1 for the next, and so on."""
    codes = np.empty(values.shape, np.int32)
    keys = np.empty(values.shape[1], np.int64)
    for row, row_codes in zip(values, codes, strict=True):
        # Sorting integers that carry their place is several times faster than an argsort.
        _make_keys(np.ascontiguousarray(row, np.float32).view(np.int32), keys)
        keys.sort()
        _number_in_order(keys, row_codes)
    return codes


def mann_whitney_p(codes: np.ndarray, rows: np.ndarray, positive_rows: np.ndarray) -> np.ndarray:
    """Two-sided normal approximation, with tie and continuity corrections; 1 if undefined."""
    records, ties, positives, rank_sums = _rank_sums(codes, rows, positive_rows)
    pairs = positives * (records - positives)
    with np.errstate(divide="ignore", invalid="ignore"):
        variance = pairs / 12 * (records + 1 - ties / (records * (records - 1)))
        distance = np.abs(rank_sums - positives * (records + 1) / 2) - 0.5
        p_values = np.minimum(2 * special.ndtr(-distance / np.sqrt(variance)), 1)
    return np.where(variance > 0, p_values, 1)


def spearman(codes: np.ndarray, rows: np.ndarray, missing_ranks: str) -> np.ndarray:
    """All correlations over `rows`. A missing value takes the mean rank, or leaves its pair."""
    if missing_ranks == "complete_pairs":
        return _spearman_of_complete_pairs(codes, rows)
    ranks = np.empty((len(codes), len(rows)), np.float32)
    for feature_codes, feature_ranks in zip(codes, ranks, strict=True):
        _unit_ranks(feature_codes, rows, feature_ranks)
    return ranks @ ranks.T


def _spearman_of_complete_pairs(codes: np.ndarray, rows: np.ndarray) -> np.ndarray:
    correlations = np.eye(len(codes))
    present = codes[:, rows] != MISSING
    for first, second in zip(*np.triu_indices(len(codes), 1), strict=True):
        shared = rows[present[first] & present[second]]
        ranks = np.empty((2, len(shared)), np.float32)
        _unit_ranks(codes[first], shared, ranks[0])
        _unit_ranks(codes[second], shared, ranks[1])
        correlations[first, second] = correlations[second, first] = ranks[0] @ ranks[1]
    return correlations


@kernel
def _make_keys(float_bits: np.ndarray, keys: np.ndarray) -> None:
    """The high half of a key sorts as its float does, with NaN last; the low half is its place."""
    for place in range(len(keys)):
        size = np.int64(float_bits[place]) & NAN_ORDER
        order = NAN_ORDER if size > INFINITY_BITS else -size if float_bits[place] < 0 else size
        keys[place] = order << 32 | place


@kernel
def _number_in_order(sorted_keys: np.ndarray, codes: np.ndarray) -> None:
    code, previous = MISSING, NAN_ORDER
    for key in sorted_keys:
        order = key >> 32
        code += order != previous
        codes[key & 0xFFFFFFFF] = MISSING if order == NAN_ORDER else code
        previous = order


@kernel
def _count_ranks(codes: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, int, float]:
    """Twice the midrank of each code among `rows`, their number, and the sum of t^3 - t over ties.

    The table's last place, where code -1 points, holds twice the mean rank.
    """
    table = np.zeros(len(codes) + 1, np.int32)
    for row in rows:
        table[codes[row]] += 1
    below, ties = 0, 0.0
    for code in range(len(codes)):
        count = table[code]
        table[code] = 2 * below + count + 1
        below += count
        if count > 1:
            ties += float(count) ** 3 - count
    table[MISSING] = below + 1
    return table, below, ties


@kernel
def _rank_sums(codes: np.ndarray, rows: np.ndarray, positive_rows: np.ndarray) -> np.ndarray:
    sums = np.zeros((4, len(codes)))
    for feature in range(len(codes)):
        twice_ranks, records, ties = _count_ranks(codes[feature], rows)
        sums[0, feature], sums[1, feature] = records, ties
        for row in positive_rows:
            if codes[feature, row] != MISSING:
                sums[2, feature] += 1
                sums[3, feature] += twice_ranks[codes[feature, row]] / 2
    return sums


@kernel
def _unit_ranks(codes: np.ndarray, rows: np.ndarray, ranks: np.ndarray) -> None:
    """Ranks centred and scaled to length 1, so that a dot product is a correlation."""
    twice_ranks, records, ties = _count_ranks(codes, rows)
    squares = (float(records) ** 3 - records - ties) / 3
    scale = 1 / np.sqrt(squares) if squares > 0 else 0.0
    for place in range(len(rows)):
        ranks[place] = (twice_ranks[codes[rows[place]]] - records - 1) * scale
