// Reading the clocks, and sleeping.
#include "../internal.h"
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

enum { MILLION = 1000000 };

int timespec_get(struct timespec *now, int base) {
    return base == TIME_UTC && SYSTEM_CALL(SYS_clock_gettime, CLOCK_REALTIME, now) == 0 ? base : 0;
}

time_t time(time_t *result) {
    struct timespec now;
    time_t seconds = timespec_get(&now, TIME_UTC) ? now.tv_sec : -1;
    if (result)
        *result = seconds;
    return seconds;
}

clock_t clock(void) {
    struct timespec used;
    if (SYSTEM_CALL(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, &used))
        return -1;
    return used.tv_sec * MILLION + used.tv_nsec / 1000;
}

// A long double holds the difference of any two times exactly.
double difftime(time_t later, time_t earlier) {
    return (long double)later - earlier;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
    return SYSTEM_CALL(SYS_clock_gettime, clock, now);
}

int clock_getres(clockid_t clock, struct timespec *resolution) {
    return SYSTEM_CALL(SYS_clock_getres, clock, resolution);
}

int gettimeofday(struct timeval *now, void *zone) {
    return SYSTEM_CALL(SYS_gettimeofday, now, zone);
}

clock_t times(struct tms *used) {
    return SYSTEM_CALL(SYS_times, used);
}

int nanosleep(const struct timespec *duration, struct timespec *left) {
    return SYSTEM_CALL(SYS_nanosleep, duration, left);
}

unsigned sleep(unsigned seconds) {
    struct timespec left = {seconds, 0};
    return SYSTEM_CALL(SYS_nanosleep, &left, &left) ? left.tv_sec : 0;
}

int usleep(useconds_t microseconds) {
    struct timespec duration = {microseconds / MILLION, microseconds % MILLION * 1000};
    return SYSTEM_CALL(SYS_nanosleep, &duration, NULL);
}
