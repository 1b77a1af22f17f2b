// "sides.h" in parts/shapes.h is the one in parts/, not the one beside this file.
#include "parts/shapes.h"

struct square square = {5};

int main(void) { return square.side * SIDES != 20; }
