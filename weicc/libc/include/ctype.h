/* Character classes (C17 7.4). */
#ifndef _CTYPE_H
#define _CTYPE_H
#include <features.h>

int isalnum(int);
int isalpha(int);
int isblank(int);
int iscntrl(int);
int isdigit(int);
int isgraph(int);
int islower(int);
int isprint(int);
int ispunct(int);
int isspace(int);
int isupper(int);
int isxdigit(int);
int tolower(int);
int toupper(int);

#if defined __USE_MISC || defined _XOPEN_SOURCE
int isascii(int);
int toascii(int);
#endif

/* Optimised code makes no call. The table is static, so the code still links with any library. */
#if defined __weicc_optimize__ && !defined __NO_CTYPE
#include <bits/classes.h>
#define isalnum(c) (__CLASSES_OF(c) & __ALNUM)
#define isalpha(c) (__CLASSES_OF(c) & __ALPHA)
#define isblank(c) (__CLASSES_OF(c) & __BLANK)
#define iscntrl(c) (__CLASSES_OF(c) & __CNTRL)
#define isdigit(c) (__CLASSES_OF(c) & __DIGIT)
#define isgraph(c) (__CLASSES_OF(c) & __GRAPH)
#define islower(c) (__CLASSES_OF(c) & __LOWER)
#define isprint(c) (__CLASSES_OF(c) & __PRINT)
#define ispunct(c) (__CLASSES_OF(c) & __PUNCT)
#define isspace(c) (__CLASSES_OF(c) & __SPACE)
#define isupper(c) (__CLASSES_OF(c) & __UPPER)
#define isxdigit(c) (__CLASSES_OF(c) & __XDIGIT)
#define tolower(c) __change_case(c, 'A', 'a')
#define toupper(c) __change_case(c, 'a', 'A')
static __inline int __change_case(int __c, int __from, int __to) {
    return (unsigned)__c - __from < 26 ? __c + (__to - __from) : __c;
}
#endif

#endif
