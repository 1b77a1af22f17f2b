// printf for integers, characters, strings and pointers. Any other conversion is printed as it is.
#include "../../libc/src/stdio/format.h"
#include "../../libc/src/stdio/variadic.h"
#include <stdio.h>
#include <string.h>

enum { LEFT_FLAG = 1, PLUS_FLAG = 2, SPACE_FLAG = 4, HASH_FLAG = 8, ZERO_FLAG = 16 };

struct field {
    int flags, width;
    int precision; // negative if there is none
    int size;      // of the argument
};

static void repeat(struct sink *sink, char character, int count) {
    while (count-- > 0)
        sink->put(sink, &character, 1);
}

// A field is its prefix, such as a sign, any leading zeros and its text, with spaces on one side.
static void put_field(struct sink *sink, const struct field *field, const char *prefix, int zeros,
                      const char *text, size_t length) {
    size_t prefix_length = strlen(prefix), used = prefix_length + zeros + length;
    int spaces = field->width > used ? field->width - used : 0;
    if (spaces && !(field->flags & LEFT_FLAG))
        repeat(sink, ' ', spaces), spaces = 0;
    if (prefix_length)
        sink->put(sink, prefix, prefix_length);
    repeat(sink, '0', zeros);
    sink->put(sink, text, length);
    repeat(sink, ' ', spaces);
}

static void put_integer(struct sink *sink, struct field *field, char kind, va_list arguments) {
    bool is_signed = kind == 'd' || kind == 'i';
    unsigned long value;
    if (field->size == sizeof(long))
        value = va_arg(arguments, unsigned long);
    else if (field->size == 1)
        value = is_signed ? (signed char)va_arg(arguments, int) : va_arg(arguments, int) & 0xFF;
    else
        value = is_signed ? (long)va_arg(arguments, int) : va_arg(arguments, unsigned);

    const char *prefix = "";
    if (is_signed && (long)value < 0)
        prefix = "-", value = -value;
    else if (is_signed)
        prefix = field->flags & PLUS_FLAG ? "+" : field->flags & SPACE_FLAG ? " " : "";
    else if (kind == 'p' || field->flags & HASH_FLAG && value && (kind == 'x' || kind == 'X'))
        prefix = kind == 'X' ? "0X" : "0x";

    unsigned base = is_signed || kind == 'u' ? 10 : kind == 'o' ? 8 : 16;
    const char *symbols = kind == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
    char digits[11], *end = digits + sizeof digits, *first = end;
    for (; value >> 16; value /= base)
        *--first = symbols[value % base];
    for (unsigned rest = value; rest; rest /= base) // a word takes one instruction to divide
        *--first = symbols[rest % base];

    int length = end - first, least = field->precision;
    if (least < 0) {
        bool is_filled = (field->flags & (ZERO_FLAG | LEFT_FLAG)) == ZERO_FLAG;
        least = is_filled ? MAX(field->width - (int)strlen(prefix), 1) : 1;
    }
    int zeros = MAX(least - length, kind == 'o' && field->flags & HASH_FLAG);
    put_field(sink, field, prefix, zeros, first, length);
}

static int read_count(const char **format, va_list arguments) {
    if (**format == '*')
        return ++*format, va_arg(arguments, int);
    int count = 0;
    while (**format >= '0' && **format <= '9')
        count = count * 10 + *(*format)++ - '0';
    return count;
}

// Reads from after a % up to the letter of its conversion, and gives that letter's address.
static const char *read_field(const char *format, struct field *field, va_list arguments) {
    static const char flags[] = "-+ #0";
    *field = (struct field){0, 0, -1, sizeof(int)};
    for (const char *flag; *format <= '0' && *format && (flag = strchr(flags, *format)); format++)
        field->flags |= 1 << (flag - flags);
    if ((field->width = read_count(&format, arguments)) < 0)
        field->flags |= LEFT_FLAG, field->width = -field->width;
    if (*format == '.')
        format++, field->precision = read_count(&format, arguments);
    if (*format == 'l' || *format == 'j')
        format++, field->size = sizeof(long);
    else if (*format == 'h' && format[1] == 'h')
        format += 2, field->size = 1;
    else if (*format == 'h' || *format == 'z' || *format == 't')
        format++;
    return format;
}

// Says whether `kind` is a conversion that we have.
static bool convert(struct sink *sink, struct field *field, char kind, va_list arguments) {
    if (kind == 's') {
        const char *text = va_arg(arguments, const char *);
        size_t length = 0, limit = field->precision < 0 ? -1 : field->precision;
        while (length < limit && text[length])
            length++;
        put_field(sink, field, "", 0, text, length);
    } else if (kind == 'c' || kind == '%') {
        char character = kind == 'c' ? va_arg(arguments, int) : '%';
        put_field(sink, field, "", 0, &character, 1);
    } else if (kind && strchr("diuxXop", kind)) {
        put_integer(sink, field, kind, arguments);
    } else {
        return false;
    }
    return true;
}

int __format(struct sink *sink, const char *format, va_list arguments) {
    while (*format) {
        const char *start = format;
        if (*format == '%') {
            struct field field;
            format = read_field(format + 1, &field, arguments);
            if (convert(sink, &field, *format, arguments)) {
                format++;
                continue;
            }
        }
        while (*format && *format != '%')
            format++;
        sink->put(sink, start, format - start);
    }
    return sink->count;
}

static void put_in_stream(struct sink *sink, const char *text, size_t size) {
    sink->count += fwrite(text, 1, size, sink->target);
}

int vfprintf(FILE *stream, const char *format, va_list arguments) {
    return __format(&(struct sink){.put = put_in_stream, .target = stream}, format, arguments);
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
