/* Date and time (C17 7.27). Local time is UTC. */
#ifndef _TIME_H
#define _TIME_H
#include <features.h>

typedef unsigned long size_t;
typedef long time_t;
typedef long clock_t;

#undef NULL
#define NULL ((void *)0)
#define CLOCKS_PER_SEC 1000000L
#define TIME_UTC 1

#ifndef __timespec_defined
#define __timespec_defined
struct timespec { time_t tv_sec; long tv_nsec; };
#endif

struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
    long tm_gmtoff;
    const char *tm_zone;
};

clock_t clock(void);
time_t time(time_t *);
int timespec_get(struct timespec *, int);
double difftime(time_t, time_t);
time_t mktime(struct tm *);
struct tm *gmtime(const time_t *);
struct tm *localtime(const time_t *);
char *asctime(const struct tm *);
char *ctime(const time_t *);
size_t strftime(char *, size_t, const char *, const struct tm *);

#ifdef __USE_POSIX
typedef int clockid_t;
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4
int clock_gettime(clockid_t, struct timespec *);
int clock_getres(clockid_t, struct timespec *);
int nanosleep(const struct timespec *, struct timespec *);
struct tm *gmtime_r(const time_t *, struct tm *);
struct tm *localtime_r(const time_t *, struct tm *);
char *asctime_r(const struct tm *, char *);
char *ctime_r(const time_t *, char *);
void tzset(void);
extern char *tzname[2];
#endif

#if defined __USE_MISC || defined _XOPEN_SOURCE
extern long timezone;
extern int daylight;
#endif
#ifdef __USE_MISC
time_t timegm(struct tm *);
#endif

#endif
