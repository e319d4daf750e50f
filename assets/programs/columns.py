# N-Queens by columns, with an array. Prints each solution as the column of each row's queen, counted from 1.
N = 8
rows = [None] * N


def report():
    print(*(rows.index(row) + 1 for row in range(N)))


def attacked(row, col):
    for c in range(col):
        r = rows[c]
        if r == row: return True
        if abs(r-row) == abs(c-col):
            return True
    return False

def solve(col):
    if col == N: return report()
    for row in range(N):
        if attacked(row, col): continue
        rows[col] = row
        solve(col + 1)
        rows[col] = None


solve(0)
