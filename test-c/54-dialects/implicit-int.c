//: options -std=gnu89
static total = 2;

main() {
    return add(3, 4) - 9;
}

add(a, b) {
    return total + a + b;
}
