// Between seconds since 1970 and dates in the Gregorian calendar. Local time is UTC.
#include "../internal.h"
#include "calendar.h"
#include <limits.h>
#include <time.h>

enum { SECONDS_PER_DAY = 86400, DAYS_PER_400_YEARS = 146097, THURSDAY = 4 };

char *tzname[2] = {"UTC", "UTC"};
long timezone;
int daylight;

// gmtime and localtime both give a pointer to this.
static struct tm shared_date;

// C's division rounds toward zero, which is the wrong way for times before 1970.
static long floor_divide(long a, long b) {
    return a / b - (a % b < 0);
}

static long floor_remainder(long a, long b) {
    return (a % b + b) % b;
}

static long leap_years_up_to(long year) {
    return floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400);
}

// Counted from 1 January 1970.
static long first_day_of_year(long year) {
    return 365 * (year - 1970) + leap_years_up_to(year - 1) - leap_years_up_to(1969);
}

int __days_in_year(long year) {
    return first_day_of_year(year + 1) - first_day_of_year(year);
}

static int days_before_month(int month, long year) {
    static const short days[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    return days[month] + (month > 1 && __days_in_year(year) == 366);
}

static struct tm *break_down(time_t time, struct tm *date, const char *zone) {
    long day = floor_divide(time, SECONDS_PER_DAY), second = floor_remainder(time, SECONDS_PER_DAY);
    long year = 1971 + floor_divide(day * 400, DAYS_PER_400_YEARS); // never too early
    while (first_day_of_year(year) > day)
        year--;
    if (year - 1900 < INT_MIN || year - 1900 > INT_MAX)
        return FAIL(EOVERFLOW, NULL);
    int day_of_year = day - first_day_of_year(year), month = 11;
    while (days_before_month(month, year) > day_of_year)
        month--;
    *date = (struct tm){
        .tm_sec = second % 60,
        .tm_min = second / 60 % 60,
        .tm_hour = second / 3600,
        .tm_mday = day_of_year - days_before_month(month, year) + 1,
        .tm_mon = month,
        .tm_year = year - 1900,
        .tm_wday = floor_remainder(day + THURSDAY, 7),
        .tm_yday = day_of_year,
        .tm_zone = zone,
    };
    return date;
}

// Fields may be out of range: 32 January is 1 February. The date is put right on the way.
static time_t add_up(struct tm *date, long extra_hours, const char *zone) {
    long year = 1900L + date->tm_year + floor_divide(date->tm_mon, 12);
    int month = floor_remainder(date->tm_mon, 12);
    long day = first_day_of_year(year) + days_before_month(month, year) + date->tm_mday - 1;
    long hours = 24 * day + date->tm_hour + extra_hours;
    time_t time = 60 * (60 * hours + date->tm_min) + date->tm_sec;
    return break_down(time, date, zone) ? time : -1;
}

// A time said to be summer time is an hour ahead of the real one.
time_t mktime(struct tm *date) { return add_up(date, -(date->tm_isdst > 0), "UTC"); }
time_t timegm(struct tm *date) { return add_up(date, 0, "GMT"); }

struct tm *__local_date(time_t time, struct tm *date) { return break_down(time, date, "UTC"); }
struct tm *gmtime(const time_t *time) { return break_down(*time, &shared_date, "GMT"); }
struct tm *localtime(const time_t *time) { return __local_date(*time, &shared_date); }
struct tm *gmtime_r(const time_t *time, struct tm *date) { return break_down(*time, date, "GMT"); }
struct tm *localtime_r(const time_t *time, struct tm *date) { return __local_date(*time, date); }

// There is one time zone, and the variables that describe it are set already.
void tzset(void) {}
