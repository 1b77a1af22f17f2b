// This is how the C library's headers treat a compiler that they do not know.
#ifndef __GNUC__
#define __attribute__(ignored)
#endif

struct event { int kind; long data; } __attribute__((packed));

int main(void) { return sizeof(struct event) != 12; }
