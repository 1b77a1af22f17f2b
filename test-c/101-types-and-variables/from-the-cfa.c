//: options -g
//: assembly has \.sleb128 24\b
struct triple { long a, b, c; };

long second(struct triple one, struct triple two) { return one.a + two.a; }

int main(void) { return second((struct triple){1}, (struct triple){2}) - 3; }
