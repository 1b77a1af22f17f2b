// The preprocessor.
#include <limits.h>
#define HEADER <stdio.h>
#include HEADER

#define TEXT(...) #__VA_ARGS__
#define SHOW(...) puts(TEXT(__VA_ARGS__))
#define JOIN(a, b) a##b
#define JOIN3(a, b, c) a ## b ## c
#define FOUR 4
#define FOUR2 99
#define EMPTY
#define SELF 1 + SELF
#define PING(x) x PONG
#define PONG(x) x PING
#define APPLY(f, x) f(x)
#define TWICE(x) ((x) * 2)
#define FIRST(a, ...) a
#define COLOURS(X) X(red) X(green)
#define NAME(colour) #colour,
#def\
ine SPLIT 1\
2

#if 2147483647 + 1 > 0 && -1 > 0u && (2 > 1) << 35 && (1 || 1 / 0) && 'A' == 65 && LONG_MIN < 0
#  if !defined FOUR || defined(NOTHING) || unknown || TWICE
#    error isn't reached
#  elif TWICE(FOUR) == 8
#    define CHOSEN "right"
#  elif 1 / 0
#  else
#    nonsense
#  endif
#endif
#undef SPLIT
#ifndef SPLIT
#define SPLIT 3
#endif

int main(void) {
    puts(TEXT(  a  +/* gap */b "q\n" '"', FOUR));
    SHOW(JOIN(FOUR, 2) JOIN(, FOUR) JOIN(x, ) JOIN3(1, , 3) JOIN3(, , ) JOIN3(<, <, =));
    SHOW(SELF APPLY(TWICE, TWICE(SELF)) PING(1)(2)(3) TWICE EMPTY + FIRST(5) FIRST((6, 7), 8));
    SHOW(COLOURS(NAME) CHOSEN SPLIT __LINE__);
#line 700 "elsewhere.c"
    SHOW(__FILE__ __LINE__);
    return 0;
}
