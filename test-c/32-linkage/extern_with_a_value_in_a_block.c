int main(void) {
    extern int n = 1; // error
}
