#define SIDES 3
