/* Integer types of known width (C17 7.20). w16 has none of 64 bits. */
#ifndef _STDINT_H
#define _STDINT_H

typedef signed char int8_t;
typedef int int16_t;
typedef long int32_t;
typedef signed char int_least8_t;
typedef int int_least16_t;
typedef long int_least32_t;
typedef signed char int_fast8_t;
typedef int int_fast16_t;
typedef long int_fast32_t;
typedef int intptr_t;
typedef long intmax_t;
typedef unsigned char uint8_t;
typedef unsigned uint16_t;
typedef unsigned long uint32_t;
typedef unsigned char uint_least8_t;
typedef unsigned uint_least16_t;
typedef unsigned long uint_least32_t;
typedef unsigned char uint_fast8_t;
typedef unsigned uint_fast16_t;
typedef unsigned long uint_fast32_t;
typedef unsigned uintptr_t;
typedef unsigned long uintmax_t;

#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32767 - 1)
#define INT16_MAX 32767
#define UINT16_MAX 65535U
#define INT32_MIN (-2147483647L - 1)
#define INT32_MAX 2147483647L
#define UINT32_MAX 4294967295UL
#define INT_LEAST8_MIN (-128)
#define INT_LEAST8_MAX 127
#define UINT_LEAST8_MAX 255
#define INT_LEAST16_MIN (-32767 - 1)
#define INT_LEAST16_MAX 32767
#define UINT_LEAST16_MAX 65535U
#define INT_LEAST32_MIN (-2147483647L - 1)
#define INT_LEAST32_MAX 2147483647L
#define UINT_LEAST32_MAX 4294967295UL
#define INT_FAST8_MIN (-128)
#define INT_FAST8_MAX 127
#define UINT_FAST8_MAX 255
#define INT_FAST16_MIN (-32767 - 1)
#define INT_FAST16_MAX 32767
#define UINT_FAST16_MAX 65535U
#define INT_FAST32_MIN (-2147483647L - 1)
#define INT_FAST32_MAX 2147483647L
#define UINT_FAST32_MAX 4294967295UL
#define INTPTR_MIN (-32767 - 1)
#define INTPTR_MAX 32767
#define UINTPTR_MAX 65535U
#define INTMAX_MIN (-2147483647L - 1)
#define INTMAX_MAX 2147483647L
#define UINTMAX_MAX 4294967295UL

#define SIZE_MAX 65535U
#define PTRDIFF_MIN (-32767 - 1)
#define PTRDIFF_MAX 32767
#define SIG_ATOMIC_MIN (-32767 - 1)
#define SIG_ATOMIC_MAX 32767
#define WCHAR_MIN (-2147483647L - 1)
#define WCHAR_MAX 2147483647L

#define INT8_C(value) value
#define UINT8_C(value) value
#define INT16_C(value) value
#define UINT16_C(value) value##U
#define INT32_C(value) value##L
#define UINT32_C(value) value##UL
#define INTMAX_C(value) value##L
#define UINTMAX_C(value) value##UL

#endif
