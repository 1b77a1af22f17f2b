int main(void) {
    register int n = 1;
    return *&n; // error
}
