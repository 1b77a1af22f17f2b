// printf to a stream.
#include "format.h"
#include "stream.h"
#include "variadic.h"

static void put_in_stream(struct sink *sink, const char *text, size_t size) {
    if (__write_stream(sink->target, text, size) != size)
        sink->failed = true;
    sink->count += size;
}

int vfprintf(FILE *stream, const char *format, va_list arguments) {
    struct sink sink = {.put = put_in_stream, .target = stream};
    if (stream->buffering != _IONBF)
        return __format(&sink, format, arguments);
    // Even on an unbuffered stream, one message should be one write.
    stream->buffering = _IOFBF;
    int count = __format(&sink, format, arguments);
    stream->buffering = _IONBF;
    return __flush_output(stream) ? -1 : count;
}

int vprintf(const char *format, va_list arguments) {
    return vfprintf(stdout, format, arguments);
}

int printf(const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfprintf(stdout, format, arguments));
}

int fprintf(FILE *stream, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfprintf(stream, format, arguments));
}
