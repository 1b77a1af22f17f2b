// The heart of scanf. It looks one character ahead and no further, so what a failed conversion
// has taken stays taken. A number is first collected as text, and then left to strtol or strtod.
#include "scan.h"
#include "../wchar/encoding.h"
#include "sizes.h"
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { NOT_READ = -2, END_OF_FIELD = -3, LONGEST_NUMBER = 16383 };
enum outcome { MATCHED, MISMATCHED, OUT_OF_INPUT };

struct scanner {
    struct source *source;
    int ahead;     // the next character, EOF or NOT_READ
    long consumed; // for %n
    long width;    // how many more characters this field may take
    int assigned;
    int length;
    char number[LONGEST_NUMBER + 1];
};

// One conversion, such as %5ld.
struct conversion {
    void *target; // NULL if a '*' says not to assign
    long width;   // 0 if not given
    int size;
    int letter;
    const wchar_t *set, *set_end; // what is between the brackets of %[...]
};

static int peek(struct scanner *scanner) {
    if (!scanner->width)
        return END_OF_FIELD;
    if (scanner->ahead == NOT_READ)
        scanner->ahead = scanner->source->get(scanner->source);
    return scanner->ahead;
}

static int advance(struct scanner *scanner) {
    int character = scanner->ahead;
    scanner->ahead = NOT_READ;
    scanner->consumed++;
    scanner->width--;
    return character;
}

static bool is_space(int character) {
    return (unsigned)character < 128 && isspace(character);
}

static void skip_spaces(struct scanner *scanner) {
    while (is_space(peek(scanner)))
        advance(scanner);
}

static enum outcome match(struct scanner *scanner, int character) {
    if (peek(scanner) != character)
        return peek(scanner) == EOF ? OUT_OF_INPUT : MISMATCHED;
    advance(scanner);
    return MATCHED;
}

// The collect functions move characters from the input to the text of a number.
static bool collect(struct scanner *scanner, int lower_case) {
    if (tolower(peek(scanner)) != lower_case)
        return false;
    scanner->number[scanner->length++] = advance(scanner);
    return true;
}

static bool collect_word(struct scanner *scanner, const char *word) {
    while (*word && collect(scanner, *word))
        word++;
    return !*word;
}

static bool collect_digits(struct scanner *scanner, int base) {
    int before = scanner->length;
    while (__digit_value(peek(scanner)) < base)
        scanner->number[scanner->length++] = advance(scanner);
    return scanner->length > before;
}

static void collect_sign(struct scanner *scanner) {
    if (!collect(scanner, '-'))
        collect(scanner, '+');
}

static enum outcome scan_integer(struct scanner *scanner, struct conversion *conversion, int base) {
    collect_sign(scanner);
    bool has_zero = collect(scanner, '0');
    if (has_zero && (base == 0 || base == 16) && collect(scanner, 'x'))
        base = 16;
    if (base == 0)
        base = has_zero ? 8 : 10;
    if (!collect_digits(scanner, base) && !has_zero)
        return MISMATCHED;
    scanner->number[scanner->length] = 0;
    bool is_signed = conversion->letter == 'd' || conversion->letter == 'i';
    unsigned long value = is_signed ? (unsigned long)strtol(scanner->number, NULL, base)
                                    : strtoul(scanner->number, NULL, base);
    if (conversion->target)
        store_integer(conversion->target, conversion->size, value);
    return MATCHED;
}

static enum outcome scan_pointer(struct scanner *scanner, struct conversion *conversion) {
    conversion->size = LONG_SIZE;
    if (peek(scanner) != '(')
        return scan_integer(scanner, conversion, 16);
    if (!collect_word(scanner, "(nil)"))
        return MISMATCHED;
    if (conversion->target)
        *(void **)conversion->target = NULL;
    return MATCHED;
}

static bool collect_nan_tag(struct scanner *scanner) {
    while (collect_digits(scanner, 36) || collect(scanner, '_'))
        continue;
    return collect(scanner, ')');
}

static bool collect_float(struct scanner *scanner) {
    collect_sign(scanner);
    if (collect(scanner, 'i'))
        return collect_word(scanner, "nf") &&
               (!collect(scanner, 'i') || collect_word(scanner, "nity"));
    if (collect(scanner, 'n'))
        return collect_word(scanner, "an") && (!collect(scanner, '(') || collect_nan_tag(scanner));

    bool has_digits = collect(scanner, '0');
    int base = has_digits && collect(scanner, 'x') ? 16 : 10;
    has_digits = collect_digits(scanner, base) || (has_digits && base == 10);
    if (collect(scanner, '.'))
        has_digits |= collect_digits(scanner, base);
    if (has_digits && collect(scanner, base == 16 ? 'p' : 'e')) {
        collect_sign(scanner);
        collect_digits(scanner, 10);
    }
    return has_digits;
}

static enum outcome scan_float(struct scanner *scanner, struct conversion *conversion) {
    if (!collect_float(scanner))
        return MISMATCHED;
    scanner->number[scanner->length] = 0;
    if (!conversion->target)
        return MATCHED;
    if (conversion->size == LONGEST_SIZE)
        *(long double *)conversion->target = strtold(scanner->number, NULL);
    else if (conversion->size == LONG_SIZE)
        *(double *)conversion->target = strtod(scanner->number, NULL);
    else
        *(float *)conversion->target = strtof(scanner->number, NULL);
    return MATCHED;
}

static enum outcome scan_number(struct scanner *scanner, struct conversion *conversion) {
    scanner->length = 0;
    scanner->width = MIN(scanner->width, LONGEST_NUMBER);
    switch (tolower(conversion->letter)) {
    case 'd': case 'u': return scan_integer(scanner, conversion, 10);
    case 'i': return scan_integer(scanner, conversion, 0);
    case 'o': return scan_integer(scanner, conversion, 8);
    case 'x': return scan_integer(scanner, conversion, 16);
    case 'p': return scan_pointer(scanner, conversion);
    case 'a': case 'e': case 'f': case 'g': return scan_float(scanner, conversion);
    default: return MISMATCHED;
    }
}

static bool is_in_set(const struct conversion *conversion, int character) {
    bool negated = *conversion->set == '^';
    for (const wchar_t *next = conversion->set + negated; next < conversion->set_end; next++) {
        int low = *next;
        if (next + 2 < conversion->set_end && next[1] == '-' && next[2] >= low)
            next += 2;
        if (character >= low && character <= *next)
            return !negated;
    }
    return negated;
}

static bool belongs_to_text(const struct conversion *conversion, int character) {
    if (character < 0)
        return false;
    if (conversion->letter == '[')
        return is_in_set(conversion, character);
    return conversion->letter == 'c' || !is_space(character);
}

// The input and the target may each be narrow or wide. Moves the target on.
static bool store_character(struct conversion *conversion, int character, bool is_wide,
                            mbstate_t *state) {
    if (conversion->size > PLAIN_SIZE) {
        wchar_t *target = conversion->target;
        *target = character;
        enum decoding result = is_wide ? COMPLETE : __decode(target, character, state,
                                                             __locale_is_utf8);
        conversion->target = target + (result == COMPLETE);
        return result != INVALID;
    }
    char *target = conversion->target;
    *target = character;
    size_t size = is_wide ? __encode(target, character, __locale_is_utf8) : 1;
    conversion->target = target + size;
    return size;
}

// %c, %s and %[
static enum outcome scan_text(struct scanner *scanner, struct conversion *conversion) {
    if (!belongs_to_text(conversion, peek(scanner)))
        return MISMATCHED;
    bool is_wide = scanner->source->is_wide;
    mbstate_t state = {0};
    while (belongs_to_text(conversion, peek(scanner))) {
        int character = advance(scanner);
        if (conversion->target && !store_character(conversion, character, is_wide, &state))
            return MISMATCHED;
        scanner->width += state.__missing != 0; // the bytes of one wide character count once
    }
    if (conversion->target && conversion->letter != 'c')
        store_character(conversion, 0, is_wide, &state);
    return MATCHED;
}

static enum outcome convert(struct scanner *scanner, struct conversion *conversion) {
    int letter = conversion->letter;
    if (letter == 'n') {
        if (conversion->target)
            store_integer(conversion->target, conversion->size, scanner->consumed);
        return MATCHED;
    }
    if (letter != 'c' && letter != '[')
        skip_spaces(scanner);
    if (letter == '%' || peek(scanner) == EOF)
        return match(scanner, '%');
    if (conversion->width || letter == 'c')
        scanner->width = MAX(conversion->width, 1);
    bool is_text = letter == 'c' || letter == 's' || letter == '[';
    enum outcome outcome = (is_text ? scan_text : scan_number)(scanner, conversion);
    scanner->assigned += outcome == MATCHED && conversion->target;
    return outcome;
}

// A ']' that comes first is a member of the set, not its end.
static const wchar_t *read_set(const wchar_t *format, struct conversion *conversion) {
    conversion->set = format;
    format += *format == '^';
    format += *format == ']';
    while (*format && *format != ']')
        format++;
    return conversion->set_end = format;
}

// conversion: '%' ['*'] [width] [length] letter
// Gives the last character of the conversion, which is the format's end if it is incomplete.
static const wchar_t *read_conversion(const wchar_t *format, struct conversion *conversion,
                                      va_list *arguments) {
    *conversion = (struct conversion){.size = PLAIN_SIZE};
    bool assigns = *++format != '*';
    for (format += !assigns; __digit_value(*format) < 10; format++)
        conversion->width = MIN(conversion->width * 10 + (*format - '0'), INT_MAX);
    for (int size; (size = modified_size(conversion->size, *format)); format++)
        conversion->size = size;
    conversion->letter = *format;
    if (assigns && *format && *format != '%')
        conversion->target = va_arg(*arguments, void *);
    return *format == '[' ? read_set(format + 1, conversion) : format;
}

int __scan(struct source *source, const wchar_t *format, va_list list) {
    struct scanner scanner; // no initializer: the number's text is long, and needs no clearing
    scanner.source = source;
    scanner.ahead = NOT_READ;
    scanner.consumed = scanner.assigned = 0;
    va_list arguments;
    va_copy(arguments, list);

    enum outcome outcome = MATCHED;
    for (; outcome == MATCHED && *format; format++) {
        scanner.width = LONG_MAX;
        if (is_space(*format)) {
            skip_spaces(&scanner);
        } else if (*format != '%') {
            outcome = match(&scanner, *format);
        } else {
            struct conversion conversion;
            format = read_conversion(format, &conversion, &arguments);
            outcome = *format ? convert(&scanner, &conversion) : MISMATCHED;
        }
    }
    va_end(arguments);
    if (scanner.ahead >= 0 && source->unget)
        source->unget(source, scanner.ahead);
    return outcome == OUT_OF_INPUT && !scanner.assigned ? EOF : scanner.assigned;
}
