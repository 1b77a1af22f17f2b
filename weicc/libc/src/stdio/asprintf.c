// printf to places that ISO C does not offer: new memory, and a file descriptor.
#include "stream.h"
#include "variadic.h"
#include <stdlib.h>

static int print_to_memory(char **string, const char *format, va_list arguments) {
    va_list rehearsal;
    va_copy(rehearsal, arguments);
    int length = vsnprintf(NULL, 0, format, rehearsal);
    va_end(rehearsal);
    if (length < 0 || !(*string = malloc(length + 1UL)))
        return -1;
    return vsprintf(*string, format, arguments);
}

static int print_to_descriptor(int descriptor, const char *format, va_list arguments) {
    unsigned char buffer[BUFFER_SIZE];
    FILE stream = {.buffer = buffer, .descriptor = descriptor, .buffering = _IONBF, .can_write = 1};
    return vfprintf(&stream, format, arguments);
}

int vasprintf(char **string, const char *format, va_list arguments) {
    return print_to_memory(string, format, arguments);
}

int asprintf(char **string, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, print_to_memory(string, format, arguments));
}

int vdprintf(int descriptor, const char *format, va_list arguments) {
    return print_to_descriptor(descriptor, format, arguments);
}

int dprintf(int descriptor, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, print_to_descriptor(descriptor, format, arguments));
}
