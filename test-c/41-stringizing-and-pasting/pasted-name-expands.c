#define JOIN(a, b) a##b
#define LIMIT 5
#define TEN 1##0

int main(void) { return JOIN(LIM, IT) + TEN != 15; }
