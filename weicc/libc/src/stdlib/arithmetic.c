// Absolute values, and division with both of its results.
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

int abs(int n) { return n < 0 ? -(unsigned)n : (unsigned)n; }
long labs(long n) { return n < 0 ? -(unsigned long)n : (unsigned long)n; }
intmax_t imaxabs(intmax_t n) { return labs(n); }

div_t div(int a, int b) { return (div_t){a / b, a % b}; }
ldiv_t ldiv(long a, long b) { return (ldiv_t){a / b, a % b}; }
imaxdiv_t imaxdiv(intmax_t a, intmax_t b) { return (imaxdiv_t){a / b, a % b}; }

#ifdef LLONG_MAX // w16 has no long long
long long llabs(long long n) { return labs(n); }
lldiv_t lldiv(long long a, long long b) { return (lldiv_t){a / b, a % b}; }
#endif
