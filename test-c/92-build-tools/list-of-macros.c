//: options -dM
//: preprocessed has ^#define FIRST\(a,\.\.\.\) \(a\)$
//: preprocessed lacks GONE|main
#define FIRST(a, ...) (a)
#define GONE
#undef GONE
int main(void) { return FIRST(0, 1); }
