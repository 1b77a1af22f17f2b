#include "inc/level.h"
int main(void) { return level != 1 || __builtin_strcmp(base, __FILE__); }
