int main(void) {
    int values[]; // error
}
