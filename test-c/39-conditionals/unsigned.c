#if -1 < 0u || (1 ? -1 : 0u) < 0 || 0xffffffffffffffff < 0
#error an unsigned operand makes the other unsigned
#endif
#if -1 >> 1u >= 0 || (0u < 1) - 2 > 0
#error a shift has the type of its left side, and a comparison is signed
#endif
int main(void) {}
