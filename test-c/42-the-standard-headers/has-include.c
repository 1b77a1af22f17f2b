#if !__has_include(<stdio.h>) || !__has_include("parts/once.h") || __has_include(<no-such.h>)
#error wrong answer
#endif
int main(void) {}
