/* UTF-16 and UTF-32 characters (C17 7.28). */
#ifndef _UCHAR_H
#define _UCHAR_H

typedef unsigned long size_t;
typedef unsigned short char16_t;
typedef unsigned char32_t;

#ifndef __mbstate_t_defined
#define __mbstate_t_defined
typedef struct { unsigned char __missing, __length; unsigned __value; } mbstate_t;
#endif

size_t mbrtoc16(char16_t *, const char *, size_t, mbstate_t *);
size_t c16rtomb(char *, char16_t, mbstate_t *);
size_t mbrtoc32(char32_t *, const char *, size_t, mbstate_t *);
size_t c32rtomb(char *, char32_t, mbstate_t *);

#endif
