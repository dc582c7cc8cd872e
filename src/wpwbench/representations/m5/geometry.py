"""Heart vectors. Their second axis runs over X (leftward), Y (footward) and Z (backward)."""

import numpy as np

from wpwbench.representations.columns import Columns


def magnitude(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(_dot(vectors, vectors))


def angle_deg(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    cosine = _dot(first, second) / (magnitude(first) * magnitude(second))
    return np.degrees(np.arccos(np.clip(cosine, -1, 1)))


def successive_angles_deg(paths: np.ndarray) -> np.ndarray:
    return angle_deg(paths[..., :-1], paths[..., 1:])


def direction(name: str, vectors: np.ndarray) -> Columns:
    """The angle away from straight footward, split into its leftward and backward parts.

    This stands in for azimuth and elevation, and holds the same information. An azimuth jumps by
    360 degrees along a half plane that septal and terminal vectors often cross. These two are
    continuous everywhere but straight toward the head.
    """
    x, y, z = vectors[:, 0], vectors[:, 1], vectors[:, 2]
    tilt_deg = np.degrees(np.arctan2(np.hypot(x, z), y))
    azimuth = np.arctan2(z, x)
    return {
        f"{name}_leftward_tilt_deg": tilt_deg * np.cos(azimuth),
        f"{name}_backward_tilt_deg": tilt_deg * np.sin(azimuth),
    }


def _dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first[:, 0] * second[:, 0] + first[:, 1] * second[:, 1] + first[:, 2] * second[:, 2]
