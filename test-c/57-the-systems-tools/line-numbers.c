//: options -g
//: assembly has ^\s*\.file 1 ".*line-numbers\.c"
//: assembly has ^\s*\.loc 1 6\b
//: assembly has ^\s*\.loc 1 7\b
int main(void) {
    volatile int a = 2;
    return a - 2;
}
