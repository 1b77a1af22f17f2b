int main(void) {
    static int *pointer = &(int){1}; // error
}
