//: messages lacks :8:\d+: warning
//: messages has :10:\d+: warning

int main(void) {
    int a = 1;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wparentheses"
    if (a = 2) a++;
#pragma GCC diagnostic pop
    if (a = 0) a++;
    return a;
}
