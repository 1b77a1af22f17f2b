// What the printf family shares. The formatter sends its text to a sink, and does not know
// whether that is a stream, a string or a wide string.
#include "../internal.h"
#include <stdarg.h>

struct sink {
    void (*put)(struct sink *sink, const char *text, size_t size); // also adds to `count`
    void *target;
    size_t room;  // of a target that is a string
    size_t count; // of the characters so far, even those that did not fit
    bool is_wide; // the text is UTF-8, and widths count its characters rather than its bytes
    bool failed;
};

// One conversion, such as %-8.3ld.
struct conversion {
    bool left_justify, zero_pad, alternate;
    char positive_sign;   // '+', ' ' or 0
    int width, precision; // precision is -1 if not given
    int size;             // from the length modifier; see sizes.h
    char letter;
    int position, width_position, precision_position; // n in "n$", NEXT_ARGUMENT or NO_ARGUMENT
};

enum { NEXT_ARGUMENT = 0, NO_ARGUMENT = -1 };

int __format(struct sink *sink, const char *format, va_list arguments);
void __format_float(struct sink *sink, const struct conversion *conversion, va_list *arguments);
void __put_repeated(struct sink *sink, char character, long count);
long __begin_field(struct sink *sink, const struct conversion *conversion, const char *prefix,
                   long length);
char *__digits_before(char *end, unsigned long value, unsigned base, bool upper_case);
