#ifdef __need___va_list
#undef __need___va_list
#define __GNUC_VA_LIST
typedef __builtin_va_list __gnuc_va_list;
#else
#include "../include/stdarg.h"
#define __va_copy(to, from) __builtin_va_copy(to, from)
#endif
