int main(void) {
    double x = 0;
    char *p = (char *)x; // error
}
