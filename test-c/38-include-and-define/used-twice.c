// A macro is switched off only while its own replacement is being read.
#define TWO 2
#define FOUR (TWO + TWO)

int main(void) { return FOUR + FOUR - 8; }
