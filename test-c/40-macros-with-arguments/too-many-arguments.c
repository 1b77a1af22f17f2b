#define ONE(a) a
int main(void) {
    return ONE(1, 2); // error
}
