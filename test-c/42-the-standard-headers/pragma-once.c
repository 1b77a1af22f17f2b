#include "parts/once.h"
#include "parts/../parts/once.h"

int main(void) { return sizeof(struct once) != 4; }
