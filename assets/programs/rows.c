/* N-Queens by rows, with a matrix. Prints each solution as the column of each row's queen, counted from 1. */
#include <stdio.h>

#define N 8

int board[N][N];

int column_in(int row) {
  int col = 0;
  while (!board[row][col]) col++;
  return col;
}

void report(void) {
  for (int row = 0; row < N; row++)
    printf("%d%c", column_in(row) + 1, row < N - 1 ? ' ' : '\n');
}


int attacked(int row, int col) {
  for (int r = 0; r < row; r++) {
    int c = column_in(r);
    if (c == col) return 1;
    if (r-c == row-col) return 1;
    if (r+c == row+col) return 1;
  }
  return 0;
}

void solve(int row) {
  if (row == N) { report(); return; }
  for (int col = 0; col < N; col++) {
    if (attacked(row, col)) continue;
    board[row][col] = 1;
    solve(row + 1);
    board[row][col] = 0;
  }
}


int main(void) {
  solve(0);
  return 0;
}
