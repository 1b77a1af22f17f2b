int rank;
__attribute__((constructor(rank))) void early(void) {} // error

int main(void) { return 0; }
