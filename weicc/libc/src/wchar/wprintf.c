// printf for wide text. The format goes to the one formatter as UTF-8, whatever the locale,
// and the sink decodes what comes out.
#include "../stdio/format.h"
#include "../stdio/variadic.h"
#include "encoding.h"
#include <stdio.h>
#include <wchar.h>

struct wide_sink {
    struct sink sink; // first, so that a pointer to it is a pointer to the whole
    void (*put_character)(struct sink *sink, wchar_t character);
};

static void put_decoded(struct sink *sink, const char *text, size_t size) {
    mbstate_t state = {0};
    for (size_t i = 0; i < size; i++) {
        wchar_t character;
        if (__decode(&character, text[i], &state, true) == COMPLETE) {
            ((struct wide_sink *)sink)->put_character(sink, character);
            sink->count++;
        } else if (!state.__missing || i + 1 == size) {
            sink->failed = FAIL(EILSEQ, true);
        }
    }
}

static int format_wide(struct wide_sink *wide, const wchar_t *format, va_list arguments) {
    char encoded[wcslen(format) * LONGEST_CHARACTER + 1], *end = encoded;
    for (; *format; format++) {
        size_t size = __encode(end, *format, true);
        if (!size)
            return -1;
        end += size;
    }
    *end = 0;
    wide->sink.put = put_decoded;
    wide->sink.is_wide = true;
    return __format(&wide->sink, encoded, arguments);
}

static void put_in_stream(struct sink *sink, wchar_t character) {
    if (fputwc(character, sink->target) == WEOF)
        sink->failed = true;
}

static void put_in_string(struct sink *sink, wchar_t character) {
    if (sink->count < sink->room)
        ((wchar_t *)sink->target)[sink->count] = character;
}

int vfwprintf(FILE *stream, const wchar_t *format, va_list arguments) {
    struct wide_sink wide = {{.target = stream}, put_in_stream};
    return format_wide(&wide, format, arguments);
}

// Unlike snprintf, this fails if the text does not fit.
int vswprintf(wchar_t *string, size_t size, const wchar_t *format, va_list arguments) {
    if (!size)
        return -1;
    struct wide_sink wide = {{.target = string, .room = size - 1}, put_in_string};
    int count = format_wide(&wide, format, arguments);
    string[MIN(wide.sink.count, wide.sink.room)] = 0;
    return wide.sink.count < size ? count : -1;
}

int vwprintf(const wchar_t *format, va_list arguments) {
    return vfwprintf(stdout, format, arguments);
}

int wprintf(const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfwprintf(stdout, format, arguments));
}

int fwprintf(FILE *stream, const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfwprintf(stream, format, arguments));
}

int swprintf(wchar_t *string, size_t size, const wchar_t *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vswprintf(string, size, format, arguments));
}
