//: weicc only
static total = 2; // error

int main(void) { return 0; }
