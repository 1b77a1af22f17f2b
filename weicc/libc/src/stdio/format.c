// The heart of printf: reading a format, and converting everything but floating-point numbers.
//
// A field is laid out as   spaces  prefix  zeros  body  spaces   where the prefix is a sign
// or "0x", and the width decides the spaces on one side, or the zeros.
#include "format.h"
#include "../wchar/encoding.h"
#include "sizes.h"
#include <limits.h>
#include <string.h>

struct arguments {
    const char *format;
    va_list first, next;
};

void __put_repeated(struct sink *sink, char character, long count) {
    char run[64];
    if (count > 0)
        memset(run, character, sizeof run);
    for (; count > 0; count -= sizeof run)
        sink->put(sink, run, MIN((size_t)count, sizeof run));
}

// Puts what comes before a body of `length`, and gives the number of spaces to put after it.
long __begin_field(struct sink *sink, const struct conversion *conversion, const char *prefix,
                   long length) {
    long prefix_length = *prefix ? strlen(prefix) : 0;
    long padding = conversion->width - prefix_length - length;
    if (!conversion->left_justify && !conversion->zero_pad)
        __put_repeated(sink, ' ', padding);
    if (prefix_length)
        sink->put(sink, prefix, prefix_length);
    if (conversion->zero_pad)
        __put_repeated(sink, '0', padding);
    return conversion->left_justify ? padding : 0;
}

// Writes digits backward from `end`, and gives the first. Zero has no digits at all.
char *__digits_before(char *end, unsigned long value, unsigned base, bool upper_case) {
    const char *digits = upper_case ? "0123456789ABCDEF" : "0123456789abcdef";
    while (value) {
        unsigned long quotient = base == 10 ? value / 10 : value / base; // a constant is quicker
        *--end = digits[value - quotient * base];
        value = quotient;
    }
    return end;
}

static void put_number(struct sink *sink, struct conversion *conversion, const char *prefix,
                       unsigned long value, unsigned base) {
    char buffer[64], *end = buffer + sizeof buffer;
    char *digits = __digits_before(end, value, base, conversion->letter == 'X');
    long zeros = (conversion->precision < 0 ? 1 : conversion->precision) - (end - digits);
    zeros = MAX(zeros, base == 8 && conversion->alternate);
    if (conversion->precision >= 0)
        conversion->zero_pad = false;
    long padding = __begin_field(sink, conversion, prefix, zeros + (end - digits));
    __put_repeated(sink, '0', zeros);
    sink->put(sink, digits, end - digits);
    __put_repeated(sink, ' ', padding);
}

static void put_signed(struct sink *sink, struct conversion *conversion, va_list *list) {
    long value = conversion->size > PLAIN_SIZE ? va_arg(*list, long) : va_arg(*list, int);
    if (conversion->size < PLAIN_SIZE)
        value = conversion->size == CHAR_SIZE ? (signed char)value : (short)value;
    char sign[] = {value < 0 ? '-' : conversion->positive_sign, 0};
    unsigned long bits = value;
    put_number(sink, conversion, sign, value < 0 ? -bits : bits, 10);
}

static void put_unsigned(struct sink *sink, struct conversion *conversion, va_list *list,
                         unsigned base) {
    unsigned long value = conversion->size > PLAIN_SIZE
                              ? va_arg(*list, unsigned long)
                              : va_arg(*list, unsigned) & ((1UL << 8 * conversion->size) - 1);
    char prefix[] = {'0', conversion->letter, 0};
    bool has_prefix = conversion->alternate && value && (base == 16 || base == 2);
    put_number(sink, conversion, has_prefix ? prefix : "", value, base);
}

// `length` is the text's size as the width counts it.
static void put_text(struct sink *sink, struct conversion *conversion, const char *text,
                     size_t size, size_t length) {
    conversion->zero_pad = false;
    long padding = __begin_field(sink, conversion, "", length);
    sink->put(sink, text, size);
    __put_repeated(sink, ' ', padding);
}

static void put_string(struct sink *sink, struct conversion *conversion, const char *text) {
    size_t limit = conversion->precision; // -1 becomes the largest size
    if (!text)
        text = limit < sizeof "(null)" - 1 ? "" : "(null)";
    size_t size = 0, length = 0;
    if (sink->is_wide) {
        for (; length < limit && text[size]; length++)
            do
                size++;
            while (IS_CONTINUATION(text[size]));
    } else {
        const char *end = memchr(text, 0, limit);
        size = length = end ? (size_t)(end - text) : limit;
    }
    put_text(sink, conversion, text, size, length);
}

// Gives the number of bytes. A character that the locale cannot encode fails the whole call.
static size_t encode(struct sink *sink, char *bytes, wchar_t character) {
    size_t size = __encode(bytes, character, sink->is_wide || __locale_is_utf8);
    if (!size)
        sink->failed = true;
    return size;
}

static void put_wide_string(struct sink *sink, struct conversion *conversion, const wchar_t *text) {
    if (!text) {
        put_string(sink, conversion, NULL);
        return;
    }
    char bytes[LONGEST_CHARACTER];
    size_t limit = conversion->precision, count = 0, length = 0;
    for (; length < limit && text[count]; count++) {
        size_t size = encode(sink, bytes, text[count]), step = sink->is_wide ? 1 : size;
        if (!size)
            return;
        if (length + step > limit)
            break;
        length += step;
    }
    conversion->zero_pad = false;
    long padding = __begin_field(sink, conversion, "", length);
    for (size_t i = 0; i < count; i++)
        sink->put(sink, bytes, encode(sink, bytes, text[i]));
    __put_repeated(sink, ' ', padding);
}

static void put_character(struct sink *sink, struct conversion *conversion, int character) {
    char bytes[LONGEST_CHARACTER] = {character};
    size_t size = conversion->size > PLAIN_SIZE ? encode(sink, bytes, character) : 1;
    if (size)
        put_text(sink, conversion, bytes, size, sink->is_wide ? 1 : size);
}

static void put_pointer(struct sink *sink, struct conversion *conversion, void *pointer) {
    if (pointer)
        put_number(sink, conversion, "0x", (unsigned long)pointer, 16);
    else
        put_text(sink, conversion, "(nil)", 5, 5);
}

static bool is_floating(char letter) {
    return letter && strchr("aAeEfFgG", letter);
}

// Gives false if the letter is not a conversion.
static bool convert(struct sink *sink, struct conversion *conversion, va_list *list) {
    switch (conversion->letter) {
    case 'd': case 'i': put_signed(sink, conversion, list); break;
    case 'u': put_unsigned(sink, conversion, list, 10); break;
    case 'o': put_unsigned(sink, conversion, list, 8); break;
    case 'x': case 'X': put_unsigned(sink, conversion, list, 16); break;
    case 'b': case 'B': put_unsigned(sink, conversion, list, 2); break;
    case 'c': put_character(sink, conversion, va_arg(*list, int)); break;
    case 'p': put_pointer(sink, conversion, va_arg(*list, void *)); break;
    case 'n': store_integer(va_arg(*list, void *), conversion->size, sink->count); break;
    case '%': sink->put(sink, "%", 1); break;
    case 's':
        if (conversion->size > PLAIN_SIZE)
            put_wide_string(sink, conversion, va_arg(*list, wchar_t *));
        else
            put_string(sink, conversion, va_arg(*list, char *));
        break;
    default:
        if (!is_floating(conversion->letter))
            return false;
        __format_float(sink, conversion, list);
    }
    return true;
}

static int read_number(const char **text) {
    long value = 0;
    for (; **text >= '0' && **text <= '9'; ++*text)
        value = MIN(value * 10 + (**text - '0'), INT_MAX);
    return value;
}

static int read_position(const char **text) {
    const char *next = *text;
    int position = read_number(&next);
    if (!position || *next != '$')
        return NEXT_ARGUMENT;
    *text = next + 1;
    return position;
}

// A width or a precision: digits, or a '*' that leaves it to an argument.
static int read_amount(const char **text, int *position) {
    if (**text != '*')
        return read_number(text);
    ++*text;
    *position = read_position(text);
    return 0;
}

static bool read_flag(char flag, struct conversion *conversion) {
    switch (flag) {
    case '-': conversion->left_justify = true; break;
    case '0': conversion->zero_pad = true; break;
    case '#': conversion->alternate = true; break;
    case '+': conversion->positive_sign = '+'; break;
    case ' ': conversion->positive_sign = conversion->positive_sign == '+' ? '+' : ' '; break;
    case '\'': break; // groups of thousands, which our locales do not have
    default: return false;
    }
    return true;
}

// conversion: '%' [n '$'] flag... [width] ['.' precision] [length] letter
static const char *read_conversion(const char *text, struct conversion *conversion) {
    *conversion = (struct conversion){
        .precision = -1, .size = PLAIN_SIZE,
        .width_position = NO_ARGUMENT, .precision_position = NO_ARGUMENT,
    };
    text++;
    conversion->position = read_position(&text);
    while (read_flag(*text, conversion))
        text++;
    conversion->width = read_amount(&text, &conversion->width_position);
    if (*text == '.') {
        text++;
        conversion->precision = read_amount(&text, &conversion->precision_position);
    }
    for (int size; (size = modified_size(conversion->size, *text)); text++)
        conversion->size = size;
    conversion->letter = *text;
    if (*text == 'C' || *text == 'S') { // older spellings of lc and ls
        conversion->letter += 'a' - 'A';
        conversion->size = LONG_SIZE;
    }
    return *text ? text + 1 : text;
}

// To step over an argument we need its type, and only the conversion that uses it knows that.
static void skip_argument(struct arguments *arguments, int position) {
    struct conversion conversion;
    for (const char *text = arguments->format; (text = strchr(text, '%'));) {
        text = read_conversion(text, &conversion);
        if (conversion.position == position && is_floating(conversion.letter)) {
            if (conversion.size == LONGEST_SIZE)
                (void)va_arg(arguments->next, long double);
            else
                (void)va_arg(arguments->next, double);
            return;
        }
    }
    (void)va_arg(arguments->next, long);
}

static va_list *argument_at(struct arguments *arguments, int position) {
    if (position != NEXT_ARGUMENT) {
        va_copy(arguments->next, arguments->first);
        for (int earlier = 1; earlier < position; earlier++)
            skip_argument(arguments, earlier);
    }
    return &arguments->next;
}

static void fetch_amounts(struct conversion *conversion, struct arguments *arguments) {
    if (conversion->width_position != NO_ARGUMENT) {
        long width = va_arg(*argument_at(arguments, conversion->width_position), int);
        conversion->left_justify |= width < 0;
        conversion->width = MIN(MAX(width, -width), INT_MAX);
    }
    if (conversion->precision_position != NO_ARGUMENT) {
        int precision = va_arg(*argument_at(arguments, conversion->precision_position), int);
        conversion->precision = MAX(precision, -1);
    }
    if (conversion->left_justify)
        conversion->zero_pad = false;
}

int __format(struct sink *sink, const char *format, va_list list) {
    struct arguments arguments;
    arguments.format = format;
    va_copy(arguments.first, list);
    va_copy(arguments.next, list);
    while (*format && !sink->failed) {
        const char *start = format;
        if (*format == '%') {
            struct conversion conversion;
            format = read_conversion(format, &conversion);
            if (!conversion.letter)
                return FAIL(EINVAL, -1);
            fetch_amounts(&conversion, &arguments);
            if (convert(sink, &conversion, argument_at(&arguments, conversion.position)))
                continue;
        }
        while (*format && *format != '%')
            format++;
        sink->put(sink, start, format - start);
    }
    if (sink->count > INT_MAX)
        return FAIL(EOVERFLOW, -1);
    return sink->failed ? -1 : (int)sink->count;
}
