/* No header: the library's functions are known by their __builtin_ names. */
#define SHOW(x) __builtin_printf("%s = %ld\n", #x, (long)(x))
struct s { int i; };
char sized[__builtin_strlen("four")];

int main(void) {
    volatile int unknown = 1;
    int effects = 0;
    char buffer[16];
    SHOW(__builtin_constant_p(3 * 4) + 2 * __builtin_constant_p(unknown));
    SHOW(sizeof __builtin_choose_expr(1, (char)effects++, 2.0));
    SHOW(__builtin_types_compatible_p(const int, int) + 2 * __builtin_types_compatible_p(int, long));
    SHOW(__builtin_types_compatible_p(int[], int[3]) + 2 * __builtin_types_compatible_p(int *, int[]));
    SHOW(__builtin_classify_type(1) + 100 * __builtin_classify_type(1.0));
    SHOW(__builtin_classify_type(buffer) + 100 * __builtin_classify_type((struct s){0}));
    SHOW(__builtin_object_size(buffer, 0) >= 16 && __builtin_object_size(buffer, 2) <= 16);
    __builtin_prefetch(buffer + effects++, 0, 3);
    SHOW(__builtin_assume_aligned(&effects, 4) == &effects);
    SHOW(__builtin_expect_with_probability(effects, 1, 0.9));
    __builtin_memset(buffer, 0, sizeof buffer);
    __builtin_strcat(__builtin_memcpy(buffer, "ab", 2), "c");
    SHOW(__builtin_strlen(buffer) + sizeof sized);
    SHOW(__builtin_sqrt(unknown * 49) + __builtin_floorf(2.5f) + __builtin_labs(-5));
}
