int main(void) {
    int n = 1;
    static int *pointer = &n; // error
}
