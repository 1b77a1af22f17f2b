//: preprocessed has ^# 1 "inc/config.h" 1\n+# \d+ "own-header.c" 2$
#include "inc/config.h"
int main(void) { return ANSWER - 42; }
