#include <stdio.h>

#if __GNUC__ < 4 || !defined __GNUC_STDC_INLINE__ || !defined __VERSION__ || __INCLUDE_LEVEL__
#error this should pass for gcc
#endif
#if !__has_builtin(__builtin_clz) || !__has_builtin(__builtin_memcpy) || __has_builtin(nonsense)
#error __has_builtin
#endif
#if !__has_attribute(cleanup) || !__has_attribute(__unused__) || __has_attribute(nonsense)
#error __has_attribute
#endif
#if !__has_c_attribute(nodiscard) || !__has_c_attribute(gnu::packed) || __has_c_attribute(packed)
#error __has_c_attribute
#endif
#if !defined __has_include_next || __has_include_next(<no-such-header.h>)
#error __has_include_next
#endif

#define TEXT(x) #x
#define EXPANDED(x) TEXT(x)
#define FLOATS(P) \
    printf("%La %La %La %La %d %d %d %d\n", (long double)P##_MAX__, (long double)P##_MIN__, \
           (long double)P##_EPSILON__, (long double)P##_DENORM_MIN__, P##_MANT_DIG__, \
           P##_MIN_EXP__, P##_MAX_EXP__, P##_MIN_10_EXP__)

int main(void) {
    FLOATS(__FLT), FLOATS(__DBL), FLOATS(__LDBL);
    printf("%d %ld %lu %u %d\n", __INT_MAX__, __INT64_MAX__, __SIZE_MAX__, __UINT32_MAX__, __WCHAR_MIN__);
    printf("%zu %zu %zu\n", sizeof(__INT_FAST16_TYPE__), sizeof(__UINT_LEAST16_TYPE__), sizeof __UINT64_C(1));
    printf("[%s] %s %d\n", EXPANDED(__USER_LABEL_PREFIX__), __FILE_NAME__, __SIZEOF_INT128__);
    return __builtin_strcmp(__BASE_FILE__, __FILE__);
}
