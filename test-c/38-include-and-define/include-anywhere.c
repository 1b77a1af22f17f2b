#define DIGITS "parts/digits.h"

int digits[] = {
#include "parts/digits.h"
#include DIGITS
};

int main(void) { return sizeof digits / sizeof *digits != 6; }
