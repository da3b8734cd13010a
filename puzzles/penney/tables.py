"""Works out the odds of every run against every other, all at once."""

import mmap
import sys

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import require_between
from puzzles.language import _

LONGEST_FOR_TABLE = 10


def table(length: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Returns unreduced numerators and denominators, where [i][j] is run i's chance against j.

    The coin is fair. Runs are in alphabetical order, and a run against itself is 1/2.
    """
    require_between(_("The length"), length, 1, LONGEST_FOR_TABLE)
    runs = np.arange(2**length, dtype=np.int32)
    # Conway's numbers, as in odds.py. Read in binary, a run's index is its tosses.
    waits = np.zeros_like(runs)
    for k in range(1, length + 1):
        waits[runs >> (length - k) == runs % 2**k] += 2**k
    # A short overlap sees only the first half of a row's run, so a block of rows shares one sum.
    half = length // 2
    blocks, rows = 2**half, 2 ** (length - half)
    shared = np.tile(waits, (blocks, 1))
    for k in range(1, half + 1):
        shared[runs[:blocks, None] >> (half - k) == runs % 2**k] -= 2**k
    numerators, denominators = _empty_square(len(runs)), _empty_square(len(runs))
    numerators.reshape(blocks, rows, -1)[:] = shared[:, None]
    denominators.reshape(-1, blocks, rows)[:] = shared.T[:, :, None]
    denominators += numerators
    for k in range(half + 1, length + 1):
        _where_column_leads_into_row(numerators, k)[:] -= 2**k
        _where_column_leads_into_row(denominators, k)[:] -= 2**k
        _where_column_leads_into_row(denominators.T, k)[:] -= 2**k
    np.fill_diagonal(numerators, 1)
    np.fill_diagonal(denominators, 2)
    return numerators, denominators


def _empty_square(side: int) -> NDArray[np.int32]:
    """Getting the memory takes longer than filling it, so its pages are asked for all at once.

    numpy would ask for huge pages, which a virtual machine now and then takes 10 ms to find.
    """
    if sys.platform != "linux":
        return np.empty((side, side), np.int32)
    pages = mmap.mmap(-1, 4 * side**2, mmap.MAP_PRIVATE | mmap.MAP_POPULATE)
    return np.ndarray((side, side), np.int32, pages)


def _where_column_leads_into_row(cells: NDArray[np.int32], k: int) -> NDArray[np.int32]:
    """Returns a view of the cells whose row's first k tosses are their column's last k."""
    rest = len(cells) >> k
    view: NDArray[np.int32] = np.einsum("sijs->sij", cells.reshape(2**k, rest, rest, 2**k))
    return view
