int counter = 5;
int squares[] = {0, 1, 4, 9};

void count(void) { counter++; }
