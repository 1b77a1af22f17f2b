int main(void) {
    float x = 7;
    return ~x; // error
}
