/* General utilities (C17 7.22). */
#ifndef _STDLIB_H
#define _STDLIB_H
#include <features.h>

typedef unsigned long size_t;
typedef int wchar_t;
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;

#undef NULL
#define NULL ((void *)0)
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define MB_CUR_MAX (__ctype_get_mb_cur_max())

double atof(const char *);
int atoi(const char *);
long atol(const char *);
long long atoll(const char *);
float strtof(const char *, char **);
double strtod(const char *, char **);
long double strtold(const char *, char **);
long strtol(const char *, char **, int);
long long strtoll(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);
unsigned long long strtoull(const char *, char **, int);

int rand(void);
void srand(unsigned);

void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void *aligned_alloc(size_t, size_t);
void free(void *);

_Noreturn void abort(void);
_Noreturn void exit(int);
_Noreturn void quick_exit(int);
_Noreturn void _Exit(int);
int atexit(void (*)(void));
int at_quick_exit(void (*)(void));
char *getenv(const char *);
int system(const char *);

void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));
void qsort(void *, size_t, size_t, int (*)(const void *, const void *));

int abs(int);
long labs(long);
long long llabs(long long);
div_t div(int, int);
ldiv_t ldiv(long, long);
lldiv_t lldiv(long long, long long);

size_t __ctype_get_mb_cur_max(void);
int mblen(const char *, size_t);
int mbtowc(wchar_t *, const char *, size_t);
int wctomb(char *, wchar_t);
size_t mbstowcs(wchar_t *, const char *, size_t);
size_t wcstombs(char *, const wchar_t *, size_t);

#ifdef __USE_POSIX
int posix_memalign(void **, size_t, size_t);
int setenv(const char *, const char *, int);
int unsetenv(const char *);
int mkstemp(char *);
char *mkdtemp(char *);
int rand_r(unsigned *);
#endif

#if defined __USE_MISC || defined _XOPEN_SOURCE
int putenv(char *);
char *realpath(const char *, char *);
long random(void);
void srandom(unsigned);
double drand48(void);
double erand48(unsigned short *);
long lrand48(void);
long mrand48(void);
void srand48(long);
#endif

#ifdef __USE_MISC
#include <alloca.h>
#include <sys/types.h>
void *reallocarray(void *, size_t, size_t);
#endif
#ifdef __USE_GNU
void qsort_r(void *, size_t, size_t, int (*)(const void *, const void *, void *), void *);
#endif

#endif
