#include "sweep.h"
#include <limits.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

static const char *describe(const struct tm *date) {
    static char text[400];
    strftime(text, sizeof text,
             "%a %A %b %B %h|%c|%C %d %D %e %F %g %G %H %I %j %m %M %p %r %R %S %T|%u %U %V %w %W|"
             "%x %X %y %Y %z %Z %%|%Ey %Od %-d %_m %^a %k %l %P %s %Q", date);
    return text;
}

int main(void) {
    setenv("TZ", "UTC", 1);
    time_t moment = 951782400;
    printf("%s\n%s", describe(gmtime(&moment)), ctime(&moment));
    for (int i = 0; i < 200 * SCALE; i++) {
        moment = (below(200000) - 100000) * 86400L;
        moment += below(86400);
        note("%s", describe(localtime(&moment)));
        struct tm date = {0};
        date.tm_year = below(300), date.tm_mon = below(2) ? 0 : below(60) - 30;
        date.tm_mday = below(14) - 7, date.tm_hour = below(99) - 50, date.tm_sec = below(999) - 500;
        date.tm_isdst = below(2) - 1;
        note("%ld", mktime(&date));
        note("%s", describe(&date));
    }
    report("dates");

    char small[5];
    struct tm date;
    printf("%zu ", strftime(small, sizeof small, "%Y", gmtime_r(&(time_t){0}, &date)));
    printf("%zu ", strftime(small, sizeof small, "%Y.", &date));
    printf("%d %g\n", !gmtime(&(time_t){LONG_MAX}), difftime(5, 7));

    struct timespec before, after;
    struct timeval now;
    clock_gettime(CLOCK_MONOTONIC, &before);
    nanosleep(&(struct timespec){0, 2000000}, NULL);
    clock_gettime(CLOCK_MONOTONIC, &after);
    gettimeofday(&now, NULL);
    long waited = (after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec;
    printf("%d %d %d\n", waited >= 0, labs(time(NULL) - now.tv_sec) < 60, clock() >= 0);
}
