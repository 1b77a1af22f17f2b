int one(void) { return 1; }
int one(void) { return 1; } // error
int main(void) { return 0; }
