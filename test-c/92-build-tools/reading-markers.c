int strcmp(const char *, const char *);
# 1 "library.h" 1 3
int in_header = __LINE__;
# 40 "original.c"
int main(void) { return in_header != 1 || __LINE__ != 40 || strcmp(__FILE__, "original.c"); }
