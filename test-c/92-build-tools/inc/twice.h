#define TWICE (ANSWER + ANSWER)
#if !defined ANSWER
#error this needs ANSWER first
#endif
