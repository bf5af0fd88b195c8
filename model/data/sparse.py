"""Products of sparse matrices, of which only some entries are wanted."""

from typing import Any

import numpy as np
from numba import njit
from scipy.sparse import csr_array, csr_matrix
from sparse_dot_topn import sp_matmul_topn

from kg.core.snapshot import Floats, Ints

Parts = tuple[Ints, Ints, Floats]


def parts(matrix: csr_array) -> Parts:
    """In the one set of types that kernels are compiled for."""
    return (
        matrix.indptr.astype(np.int32, copy=False),
        matrix.indices.astype(np.int32, copy=False),
        matrix.data.astype(np.float32, copy=False),
    )


def ordered(matrix: Any) -> csr_array:
    """`matrix` as the right side of `product_at` needs it."""
    result = csr_array(matrix)
    result.sort_indices()
    return csr_array(parts(result)[::-1], shape=result.shape)


def largest_of_product(left: csr_array, right: csr_array, count: int) -> csr_array:
    """`left @ right`, with only the `count` largest entries of each row."""
    if not left.nnz or not right.nnz:
        return csr_array((left.shape[0], right.shape[1]), dtype=np.float32)
    # It refuses read-only arrays, which is what Ray gives its workers.
    sides = (
        csr_matrix(tuple(np.require(a, requirements="W") for a in parts(side)[::-1]), side.shape)
        for side in (left, right)
    )
    return ordered(sp_matmul_topn(*sides, top_n=count))


def largest_of_rows(matrix: Any, count: int) -> csr_array:
    matrix = csr_array(matrix)
    if np.diff(matrix.indptr).max(initial=0) <= count:
        return ordered(matrix)
    matrix = ordered(matrix)
    matrix = csr_array(
        (_largest(parts(matrix), count), matrix.indices.copy(), matrix.indptr.copy()), matrix.shape
    )
    matrix.eliminate_zeros()
    return matrix


def product_at(left: csr_array, right: csr_array, rows: Ints, columns: Ints) -> Floats:
    """`(left @ right)[rows, columns]`. `right` is `ordered`."""
    return np.asarray(_product_at(parts(left), parts(right), _wide(rows), _wide(columns)))


def values_at(matrix: csr_array, rows: Ints, columns: Ints) -> Floats:
    """`matrix[rows, columns]` of an `ordered` matrix. SciPy would scan each row."""
    return np.asarray(_values_at(parts(matrix), _wide(rows), _wide(columns)))


def rows_at(matrix: csr_array, columns: Ints) -> Floats:
    """For each row of `matrix`, its entries at that row of `columns`."""
    return np.asarray(_rows_at(parts(matrix), _wide(columns), matrix.shape[1]))


def row_products(left: csr_array, right: csr_array, pattern: csr_array) -> Floats:
    """For each entry (i, j) of `pattern`, the product of row i of `left` and row j of `right`."""
    return np.asarray(_row_products(parts(left), parts(right), parts(pattern), left.shape[1]))


def expand(first: Ints, size: Ints) -> tuple[Ints, Ints]:
    """Every position of each range: the range that it belongs to, and the position."""
    owner = np.repeat(np.arange(len(size)), size)
    return owner, (first - (np.cumsum(size) - size))[owner] + np.arange(len(owner))


def place_in_group(groups: Ints) -> Ints:
    """0, 1, 2... within each run of equal numbers in the sorted `groups`."""
    sizes = np.bincount(groups)
    places: Ints = np.arange(len(groups)) - (np.cumsum(sizes) - sizes)[groups]
    return places


def _wide(positions: Ints) -> Ints:
    return np.ascontiguousarray(positions, dtype=np.int64)


@njit(cache=True, nogil=True)
def _largest(matrix: Parts, count: int) -> Floats:
    """The entries, with 0 for all but the `count` largest of each row. Ties go to the first."""
    indptr, _, data = matrix
    kept, heap = data.copy(), np.empty(count, np.float32)
    for row in range(len(indptr) - 1):
        own = kept[indptr[row] : indptr[row + 1]]
        if len(own) <= count:
            continue
        # A heap by hand, as Numba takes seconds to compile np.partition.
        heap[:] = -np.inf
        for value in own:
            if value > heap[0]:
                _replace_least(heap, value)
        least, places_for_ties = heap[0], 0
        for value in heap:
            places_for_ties += value == least
        for entry in range(len(own)):
            places_for_ties -= own[entry] == least
            if own[entry] < least or (own[entry] == least and places_for_ties < 0):
                own[entry] = 0
    return kept


@njit(cache=True, inline="always")
def _replace_least(heap: Floats, value: Any) -> None:
    place, child = 0, 1
    while child < len(heap):
        child += child + 1 < len(heap) and heap[child + 1] < heap[child]
        if heap[child] >= value:
            break
        heap[place], place, child = heap[child], child, 2 * child + 1
    heap[place] = value


@njit(cache=True, nogil=True)
def _value(matrix: Parts, row: int, column: int) -> Any:
    indptr, indices, data = matrix
    low, high = indptr[row], indptr[row + 1]
    while low < high:
        middle = (low + high) // 2
        if indices[middle] < column:
            low = middle + 1
        else:
            high = middle
    return data[low] if low < indptr[row + 1] and indices[low] == column else np.float32(0)


@njit(cache=True, nogil=True)
def _values_at(matrix: Parts, rows: Ints, columns: Ints) -> Floats:
    found = np.empty(len(rows), np.float32)
    for pair in range(len(rows)):
        found[pair] = _value(matrix, rows[pair], columns[pair])
    return found


@njit(cache=True, nogil=True)
def _rows_at(matrix: Parts, columns: Ints, width: int) -> Floats:
    indptr, indices, data = matrix
    found, spread = np.empty(columns.shape, np.float32), np.zeros(width, np.float32)
    for row in range(len(columns)):
        for entry in range(indptr[row], indptr[row + 1]):
            spread[indices[entry]] = data[entry]
        for place in range(columns.shape[1]):
            found[row, place] = spread[columns[row, place]]
        for entry in range(indptr[row], indptr[row + 1]):
            spread[indices[entry]] = 0
    return found


@njit(cache=True, nogil=True)
def _product_at(left: Parts, right: Parts, rows: Ints, columns: Ints) -> Floats:
    indptr, indices, data = left
    found = np.zeros(len(rows), np.float32)
    for pair in range(len(rows)):
        for entry in range(indptr[rows[pair]], indptr[rows[pair] + 1]):
            found[pair] += data[entry] * _value(right, indices[entry], columns[pair])
    return found


@njit(cache=True, nogil=True)
def _row_products(left: Parts, right: Parts, pattern: Parts, width: int) -> Floats:
    found, spread = np.zeros(len(pattern[1]), np.float32), np.zeros(width, np.float32)
    for row in range(len(pattern[0]) - 1):
        for entry in range(left[0][row], left[0][row + 1]):
            spread[left[1][entry]] = left[2][entry]
        for pair in range(pattern[0][row], pattern[0][row + 1]):
            other, total = pattern[1][pair], np.float32(0)
            for entry in range(right[0][other], right[0][other + 1]):
                total += spread[np.uint32(right[1][entry])] * right[2][entry]
            found[pair] = total
        for entry in range(left[0][row], left[0][row + 1]):
            spread[left[1][entry]] = 0
    return found
