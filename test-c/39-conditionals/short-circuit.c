#if PARTS != 0 && 100 / PARTS > 3
#error PARTS is not defined
#endif
#if !(1 || 1 / 0) || (1 ? 0 : 1 % 0)
#error wrong value
#endif
int main(void) {}
