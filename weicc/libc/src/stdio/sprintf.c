// printf to a string.
#include "format.h"
#include "variadic.h"
#include <stdio.h>
#include <string.h>

static void put_in_string(struct sink *sink, const char *text, size_t size) {
    if (sink->count < sink->room)
        memcpy((char *)sink->target + sink->count, text, MIN(size, sink->room - sink->count));
    sink->count += size;
}

int vsnprintf(char *string, size_t size, const char *format, va_list arguments) {
    struct sink sink = {.put = put_in_string, .target = string, .room = size ? size - 1 : 0};
    int count = __format(&sink, format, arguments);
    if (size)
        string[MIN(sink.count, sink.room)] = 0;
    return count;
}

int vsprintf(char *string, const char *format, va_list arguments) {
    return vsnprintf(string, (size_t)-1, format, arguments);
}

int snprintf(char *string, size_t size, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vsnprintf(string, size, format, arguments));
}

int sprintf(char *string, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vsnprintf(string, (size_t)-1, format, arguments));
}
