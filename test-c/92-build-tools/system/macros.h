#define ONLY_A_MACRO 0
