// Keeps the flags, the SSE registers and the x87 stack in use while it wanders over many pages.
#include <stdio.h>

static unsigned table[1 << 20];

int main(void) {
  long double extended = 1;
  double plain = 1;
  unsigned x = 1;
  for (int i = 0; i < 300000; i++) {
    x = x * 1664525 + 1013904223;
    extended = extended / 3 + table[x >> 12]++ + extended * 0.66666L;
    plain += table[x & 0xfffff] < table[x >> 12] ? 0.1 : -0.3;
  }
  printf("%La %a\n", extended, plain);
}
