int main(void) {
    return 0; #define LATE 1 // error
}
