// What strftime.c needs of the calendar.
#include <time.h>

int __days_in_year(long year);
struct tm *__local_date(time_t time, struct tm *date);
