#define TWO(a, b) a
int main(void) {
    return TWO(1); // error
}
