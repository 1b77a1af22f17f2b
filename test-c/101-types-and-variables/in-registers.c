//: options -g -O2
//: assembly has \.string "early"
//: assembly has \.string "next"
//: assembly lacks DWORD PTR
static int next(int n) { return n + 1; }

int later(int early) { return next(early) * early; }

int main(void) { return later(3) - 12; }
