int main(void) {
    return EXIT_SUCCESS; // error
}
