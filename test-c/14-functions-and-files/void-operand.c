void nothing(void) {}

int main(void) {
    int sum = 1 + nothing(); // error
    return sum;
}
