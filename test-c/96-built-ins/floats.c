#include <stdio.h>

static const double folded[] = {__builtin_fabs(-2.0), __builtin_copysign(3.0, -0.0),
                                __builtin_isnan(__builtin_nan("")), __builtin_isinf_sign(-__builtin_inf())};

#define TRY(T, tiny, fabs, copysign) { \
    volatile T values[] = {0.0, -0.0, 1.5, -2.5, tiny, __builtin_inf(), -__builtin_inf(), \
                           __builtin_nan(""), -__builtin_nan("")}; \
    for (int i = 0; i < 9; i++) { \
        T x = values[i], y = values[2]; \
        printf("%d%d%d%d%d%d %d ", __builtin_isnan(x), __builtin_isfinite(x), !!__builtin_isinf(x), \
               __builtin_isnormal(x), !!__builtin_signbit(x), \
               __builtin_fpclassify(0, 1, 2, 3, 4, x), __builtin_isinf_sign(x)); \
        printf("%d%d%d%d%d%d %Lg %Lg\n", __builtin_isgreater(x, y), __builtin_isgreaterequal(x, y), \
               __builtin_isless(x, y), __builtin_islessequal(x, y), __builtin_islessgreater(x, y), \
               __builtin_isunordered(x, y), (long double)fabs(x), (long double)copysign(y, x)); \
    } }

int main(void) {
    printf("%g %g %g %g\n", folded[0], folded[1], folded[2], folded[3]);
    TRY(float, 0x1p-127f, __builtin_fabsf, __builtin_copysignf)
    TRY(double, 0x1p-1023, __builtin_fabs, __builtin_copysign)
    TRY(long double, 0x1p-16383L, __builtin_fabsl, __builtin_copysignl)
}
