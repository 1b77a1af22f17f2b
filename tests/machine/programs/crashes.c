#include <assert.h>
#include <stdlib.h>
#include <string.h>

char *volatile nothing;
volatile int zero;

__attribute__((noipa)) int crash(int kind) {
  if (kind == 0) return strlen(nothing) + 1;
  if (kind == 1) return 100 / zero;
  assert(zero);
  return 0;
}

int main(int argc, char **argv) {
  return crash(atoi(argv[1])) + 1;
}
