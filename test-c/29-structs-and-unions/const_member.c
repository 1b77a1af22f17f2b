struct id { const int number; } a, b;

int main(void) {
    a = b; // error
}
