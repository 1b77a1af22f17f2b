int count = 1;

#define count (count + 10)
#define SAME(x) x

// The `count` inside the replacement stays as it is, however often it is scanned again.
int main(void) { return SAME(count) != 11; }
