/* No call and no spill, but its last argument is found through the frame. */
int seventh(int a, int b, int c, int d, int e, int f, int g) { return g; }

/* Nothing to keep, but the stack must be aligned for the call. */
int relay(void) { return seventh(1, 2, 3, 4, 5, 6, 7); }

int main(void) { return relay() - 7; }
