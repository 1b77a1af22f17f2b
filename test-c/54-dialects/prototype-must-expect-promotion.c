int f(a) float a; { return a; }
int f(float); // error

int main(void) { return 0; }
