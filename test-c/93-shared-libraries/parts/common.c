int total, si;
const int limit = 9;
void add(void) { total += 2, si += 3; }
