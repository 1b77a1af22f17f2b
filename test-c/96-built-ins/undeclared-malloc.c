//: options -std=gnu89
/* Nothing declares these, yet gcc knows that they do not return an int. */
int main(void) {
    char *text = strcpy(malloc(1 << 20), "old");
    return text[2] != 'd' || sqrt(16) != 4;
}
