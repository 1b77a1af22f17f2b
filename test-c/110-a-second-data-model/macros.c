//: options --backend w16 --emit ir
#if !defined __w16__ || defined __x86_64__ || defined __LP64__ || defined __linux__
#error this is not a PC
#elif __SIZEOF_INT__ != 2 || __SIZEOF_POINTER__ != 2 || __SIZEOF_LONG__ != 4
#error the sizes
#elif __INT_MAX__ != 32767 || __LONG_MAX__ != 2147483647 || __SIZE_MAX__ != 65535
#error the limits
#elif defined __SIZEOF_LONG_LONG__ || defined __SIZEOF_INT128__ || defined __DBL_MAX__
#error a missing type has no macros
#elif 32767 + 1 != 32768 || 0xFFFFFFFF + 1 != 0
#error conditions are worked out in the widest integer, which is long
#endif

_Static_assert(_Generic((__INT32_TYPE__)0, long: 1, default: 0), "int32_t");

int main(void) {}
