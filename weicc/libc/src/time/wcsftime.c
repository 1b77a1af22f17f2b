// Dates as wide text. A conversion and its result are all ASCII, so strftime can do each one.
#include <time.h>
#include <wchar.h>

enum { LONGEST_CONVERSION = 4 }; // as in "%-Ey"

// Copies the conversion that `format` starts with, and gives its length.
static int narrow_conversion(const wchar_t *format, char *conversion) {
    int length = 1;
    conversion[0] = '%';
    while (length < LONGEST_CONVERSION && format[length] > 0 && format[length] < 0x80) {
        conversion[length] = format[length];
        if (!wcschr(L"-_0^EO", format[length++]))
            break;
    }
    conversion[length] = 0;
    return length;
}

size_t wcsftime(wchar_t *text, size_t size, const wchar_t *format, const struct tm *date) {
    size_t length = 0;
    while (*format && length < size) {
        if (*format != '%') {
            text[length++] = *format++;
            continue;
        }
        char conversion[LONGEST_CONVERSION + 1], field[96];
        format += narrow_conversion(format, conversion);
        size_t count = strftime(field, sizeof field, conversion, date);
        for (size_t i = 0; i < count && length < size; i++)
            text[length++] = field[i];
    }
    if (length == size)
        return 0;
    text[length] = 0;
    return length;
}
