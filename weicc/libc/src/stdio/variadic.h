// The body of a function such as printf, whose work is done by a twin that takes a va_list.
// `call` finds the list under the name `arguments`.
#include <stdarg.h>

#define RETURN_WITH_ARGUMENTS(last_parameter, call) \
    va_list arguments; \
    va_start(arguments, last_parameter); \
    int result = call; \
    va_end(arguments); \
    return result
