#include "point.h"
#include "point.h"

int main(void) { return sizeof(struct point) != 8; }
