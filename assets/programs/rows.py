# N-Queens by rows, with a matrix. Prints each solution as the column of each row's queen, counted from 1.
N = 8
board = [[0] * N for _ in range(N)]


def report():
    print(*(squares.index(1) + 1 for squares in board))


def attacked(row, col):
    for r in range(row):
        c = board[r].index(1)
        if c == col: return True
        if r-c == row-col: return True
        if r+c == row+col: return True
    return False

def solve(row):
    if row == N: return report()
    for col in range(N):
        if attacked(row, col): continue
        board[row][col] = 1
        solve(row + 1)
        board[row][col] = 0


solve(0)
