// Dates as text, in the "C" locale.
#include "../internal.h"
#include "calendar.h"
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { ASCTIME_SIZE = 26, LONGEST_FIELD = 96 };

static const char *const weekdays[] = {
    "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday",
};
static const char *const months[] = {
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December",
};

// A numeric conversion, with the width and the padding that it has unless flags say otherwise.
struct number {
    long value;
    int width;
    char padding;
};

struct week {
    long year;
    int number;
};

// In ISO 8601, weeks start on Monday, and each belongs to the year that its Thursday is in.
static struct week iso_week(const struct tm *date) {
    long year = 1900L + date->tm_year;
    int thursday = date->tm_yday - (date->tm_wday + 6) % 7 + 3;
    if (thursday < 0)
        thursday += __days_in_year(--year);
    else if (thursday >= __days_in_year(year))
        thursday -= __days_in_year(year++);
    return (struct week){year, thursday / 7 + 1};
}

static int year_of_century(long year) {
    return (year % 100 + 100) % 100;
}

static long seconds_since_1970(struct tm date) {
    return mktime(&date);
}

// The width is 0 if the letter does not stand for a number.
static struct number number_for(char letter, const struct tm *date) {
    long year = 1900L + date->tm_year;
    int hour_of_12 = (date->tm_hour + 11) % 12 + 1, days_since_monday = (date->tm_wday + 6) % 7;
    switch (letter) {
    case 'C': return (struct number){(year - year_of_century(year)) / 100, 2, '0'};
    case 'd': return (struct number){date->tm_mday, 2, '0'};
    case 'e': return (struct number){date->tm_mday, 2, ' '};
    case 'g': return (struct number){year_of_century(iso_week(date).year), 2, '0'};
    case 'G': return (struct number){iso_week(date).year, 1, '0'};
    case 'H': return (struct number){date->tm_hour, 2, '0'};
    case 'I': return (struct number){hour_of_12, 2, '0'};
    case 'j': return (struct number){date->tm_yday + 1L, 3, '0'};
    case 'k': return (struct number){date->tm_hour, 2, ' '};
    case 'l': return (struct number){hour_of_12, 2, ' '};
    case 'm': return (struct number){date->tm_mon + 1L, 2, '0'};
    case 'M': return (struct number){date->tm_min, 2, '0'};
    case 's': return (struct number){seconds_since_1970(*date), 1, ' '};
    case 'S': return (struct number){date->tm_sec, 2, '0'};
    case 'u': return (struct number){days_since_monday + 1, 1, '0'};
    case 'U': return (struct number){(date->tm_yday + 7 - date->tm_wday) / 7, 2, '0'};
    case 'V': return (struct number){iso_week(date).number, 2, '0'};
    case 'w': return (struct number){date->tm_wday, 1, '0'};
    case 'W': return (struct number){(date->tm_yday + 7 - days_since_monday) / 7, 2, '0'};
    case 'y': return (struct number){year_of_century(year), 2, '0'};
    case 'Y': return (struct number){year, 1, '0'};
    default: return (struct number){0};
    }
}

static const char *name_in(const char *const *names, int count, int index) {
    return index >= 0 && index < count ? names[index] : "?";
}

static const char *word_for(char letter, const struct tm *date) {
    switch (letter) {
    case 'a': case 'A': return name_in(weekdays, 7, date->tm_wday);
    case 'b': case 'B': case 'h': return name_in(months, 12, date->tm_mon);
    case 'p': return date->tm_hour < 12 ? "AM" : "PM";
    case 'P': return date->tm_hour < 12 ? "am" : "pm";
    case 'z': return date->tm_isdst < 0 ? "" : "+0000";
    case 'Z': return date->tm_zone ? date->tm_zone : "UTC";
    case 'n': return "\n";
    case 't': return "\t";
    case '%': return "%";
    default: return NULL;
    }
}

// Some conversions are short for several others.
static const char *format_for(char letter) {
    switch (letter) {
    case 'c': return "%a %b %e %H:%M:%S %Y";
    case 'D': case 'x': return "%m/%d/%y";
    case 'F': return "%Y-%m-%d";
    case 'r': return "%I:%M:%S %p";
    case 'R': return "%H:%M";
    case 'T': case 'X': return "%H:%M:%S";
    default: return NULL;
    }
}

// conversion: '%' ['-' | '_' | '0' | '^'] ['E' | 'O'] letter
// The flags are GNU's: no padding, spaces, zeros, capitals. Gives the rest of the format.
static const char *convert(char *field, const char *start, const struct tm *date) {
    const char *next = start + 1;
    char flag = *next && strchr("-_0^", *next) ? *next++ : 0;
    next += *next == 'E' || *next == 'O';
    char letter = *next;
    next += letter != 0;

    struct number number = number_for(letter, date);
    if (number.width) {
        bool zeros = flag == '0' || (number.padding == '0' && flag != '_');
        sprintf(field, zeros ? "%0*ld" : "%*ld", flag == '-' ? 1 : number.width, number.value);
    } else if (format_for(letter)) {
        strftime(field, LONGEST_FIELD, format_for(letter), date);
    } else if (word_for(letter, date)) {
        int limit = strchr("abh", letter) ? 3 : LONGEST_FIELD - 1;
        sprintf(field, "%.*s", limit, word_for(letter, date));
    } else {
        sprintf(field, "%.*s", (int)(next - start), start);
    }
    for (; flag == '^' && *field; field++)
        *field = toupper(*field);
    return next;
}

size_t strftime(char *text, size_t size, const char *format, const struct tm *date) {
    size_t length = 0;
    while (*format) {
        char field[LONGEST_FIELD] = {*format};
        format = *format == '%' ? convert(field, format, date) : format + 1;
        size_t field_length = strlen(field);
        if (length + field_length >= size)
            return 0;
        memcpy(text + length, field, field_length);
        length += field_length;
    }
    if (size)
        text[length] = 0;
    return length;
}

static char *date_line(const struct tm *date, char *text, size_t size) {
    if (!date)
        return FAIL(EINVAL, NULL);
    return strftime(text, size, "%c\n", date) ? text : FAIL(EOVERFLOW, NULL);
}

char *asctime(const struct tm *date) {
    static char text[LONGEST_FIELD];
    return date_line(date, text, sizeof text);
}

char *ctime(const time_t *time) { return asctime(localtime(time)); }
char *asctime_r(const struct tm *date, char *text) { return date_line(date, text, ASCTIME_SIZE); }

char *ctime_r(const time_t *time, char *text) {
    struct tm date;
    return date_line(__local_date(*time, &date), text, ASCTIME_SIZE);
}
