int main(void) {
    double x = 7;
    return x % 2; // error
}
