/* Wide characters and strings (C17 7.29). */
#ifndef _WCHAR_H
#define _WCHAR_H
#include <features.h>

typedef unsigned long size_t;
typedef int wchar_t;
typedef unsigned wint_t;
struct tm;
struct _IO_FILE;

#ifndef __mbstate_t_defined
#define __mbstate_t_defined
typedef struct { unsigned char __missing, __length; unsigned __value; } mbstate_t;
#endif

#undef NULL
#define NULL ((void *)0)
#define WCHAR_MIN (-2147483647 - 1)
#define WCHAR_MAX 2147483647
#define WEOF 0xffffffffU

int wprintf(const wchar_t *, ...);
int fwprintf(struct _IO_FILE *, const wchar_t *, ...);
int swprintf(wchar_t *, size_t, const wchar_t *, ...);
int vwprintf(const wchar_t *, __builtin_va_list);
int vfwprintf(struct _IO_FILE *, const wchar_t *, __builtin_va_list);
int vswprintf(wchar_t *, size_t, const wchar_t *, __builtin_va_list);
int wscanf(const wchar_t *, ...);
int fwscanf(struct _IO_FILE *, const wchar_t *, ...);
int swscanf(const wchar_t *, const wchar_t *, ...);
int vwscanf(const wchar_t *, __builtin_va_list);
int vfwscanf(struct _IO_FILE *, const wchar_t *, __builtin_va_list);
int vswscanf(const wchar_t *, const wchar_t *, __builtin_va_list);

int fwide(struct _IO_FILE *, int);
wint_t fgetwc(struct _IO_FILE *);
wint_t getwc(struct _IO_FILE *);
wint_t getwchar(void);
wint_t ungetwc(wint_t, struct _IO_FILE *);
wchar_t *fgetws(wchar_t *, int, struct _IO_FILE *);
wint_t fputwc(wchar_t, struct _IO_FILE *);
wint_t putwc(wchar_t, struct _IO_FILE *);
wint_t putwchar(wchar_t);
int fputws(const wchar_t *, struct _IO_FILE *);

float wcstof(const wchar_t *, wchar_t **);
double wcstod(const wchar_t *, wchar_t **);
long double wcstold(const wchar_t *, wchar_t **);
long wcstol(const wchar_t *, wchar_t **, int);
long long wcstoll(const wchar_t *, wchar_t **, int);
unsigned long wcstoul(const wchar_t *, wchar_t **, int);
unsigned long long wcstoull(const wchar_t *, wchar_t **, int);

wchar_t *wmemcpy(wchar_t *, const wchar_t *, size_t);
wchar_t *wmemmove(wchar_t *, const wchar_t *, size_t);
wchar_t *wmemset(wchar_t *, wchar_t, size_t);
int wmemcmp(const wchar_t *, const wchar_t *, size_t);
wchar_t *wmemchr(const wchar_t *, wchar_t, size_t);
size_t wcslen(const wchar_t *);
wchar_t *wcscpy(wchar_t *, const wchar_t *);
wchar_t *wcsncpy(wchar_t *, const wchar_t *, size_t);
wchar_t *wcscat(wchar_t *, const wchar_t *);
wchar_t *wcsncat(wchar_t *, const wchar_t *, size_t);
int wcscmp(const wchar_t *, const wchar_t *);
int wcsncmp(const wchar_t *, const wchar_t *, size_t);
int wcscoll(const wchar_t *, const wchar_t *);
size_t wcsxfrm(wchar_t *, const wchar_t *, size_t);
wchar_t *wcschr(const wchar_t *, wchar_t);
wchar_t *wcsrchr(const wchar_t *, wchar_t);
size_t wcsspn(const wchar_t *, const wchar_t *);
size_t wcscspn(const wchar_t *, const wchar_t *);
wchar_t *wcspbrk(const wchar_t *, const wchar_t *);
wchar_t *wcsstr(const wchar_t *, const wchar_t *);
wchar_t *wcstok(wchar_t *, const wchar_t *, wchar_t **);
size_t wcsftime(wchar_t *, size_t, const wchar_t *, const struct tm *);

wint_t btowc(int);
int wctob(wint_t);
int mbsinit(const mbstate_t *);
size_t mbrlen(const char *, size_t, mbstate_t *);
size_t mbrtowc(wchar_t *, const char *, size_t, mbstate_t *);
size_t wcrtomb(char *, wchar_t, mbstate_t *);
size_t mbsrtowcs(wchar_t *, const char **, size_t, mbstate_t *);
size_t wcsrtombs(char *, const wchar_t **, size_t, mbstate_t *);

#ifdef __USE_POSIX
typedef struct _IO_FILE FILE;
wchar_t *wcsdup(const wchar_t *);
#endif

#endif
