/* N-Queens by columns, with an array. Prints each solution as the column of each row's queen, counted from 1. */
#include <stdio.h>
#include <stdlib.h>

#define N 8

int rows[N];

void report(void) {
  for (int row = 0; row < N; row++)
    for (int col = 0; col < N; col++)
      if (rows[col] == row) printf("%d%c", col + 1, row < N - 1 ? ' ' : '\n');
}


int attacked(int row, int col) {
  for (int c = 0; c < col; c++) {
    int r = rows[c];
    if (r == row) return 1;
    if (abs(r-row) == abs(c-col))
      return 1;
  }
  return 0;
}

void solve(int col) {
  if (col == N) { report(); return; }
  for (int row = 0; row < N; row++) {
    if (attacked(row, col)) continue;
    rows[col] = row;
    solve(col + 1);
    rows[col] = -1;
  }
}


int main(void) {
  solve(0);
  return 0;
}
