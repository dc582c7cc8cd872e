"""The one way that loops are compiled.

Numba's disk cache notices edits to a kernel's own file only, so a kernel calls no kernel from
another file and takes another file's constants as arguments.
"""

from collections.abc import Callable
from typing import Any, cast

import numba


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile with sums free to vectorise. NaN, infinity and x / 0 keep their IEEE meaning."""
    compiler = numba.njit(cache=True, error_model="numpy", fastmath={"reassoc", "contract"})
    return cast(Function, compiler(function))
