int main(void) {
    __auto_type x; // error
}
