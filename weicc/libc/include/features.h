/* Which names beyond ISO C the headers declare. The choice follows glibc's. */
#ifndef _FEATURES_H
#define _FEATURES_H

#if defined _GNU_SOURCE || defined _DEFAULT_SOURCE || defined _BSD_SOURCE || \
    !(defined __STRICT_ANSI__ || defined _POSIX_SOURCE || defined _POSIX_C_SOURCE || \
      defined _XOPEN_SOURCE)
#define __USE_MISC 1
#define __USE_POSIX 1
#elif defined _POSIX_SOURCE || defined _POSIX_C_SOURCE || defined _XOPEN_SOURCE
#define __USE_POSIX 1
#endif
#ifdef _GNU_SOURCE
#define __USE_GNU 1
#endif

#endif
