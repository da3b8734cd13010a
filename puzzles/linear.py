"""Linear equations, solved exactly."""


def solve(rows: list[list[int]]) -> tuple[list[int], int]:
    """The numerators and the common denominator of x, where the rows are [A | b] and A x = b.

    This is Bareiss's elimination: every division is exact, so no fraction is ever reduced.
    """
    rows, previous = list(rows), 1
    for column in range(len(rows)):
        chosen = next(row for row in range(column, len(rows)) if rows[row][column])
        rows[column], rows[chosen] = rows[chosen], rows[column]
        pivot_row = rows[column]
        pivot = pivot_row[column]
        rows = [
            row
            if row is pivot_row
            else [
                (x * pivot - y * row[column]) // previous
                for x, y in zip(row, pivot_row, strict=True)
            ]
            for row in rows
        ]
        previous = pivot
    return [row[-1] for row in rows], previous
