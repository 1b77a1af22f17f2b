unsigned hash(const char *text) {
    unsigned h = 5381;
    while (*text) h = h * 33 ^ *text++;
    return h;
}

int main(void) { return hash("Tyger Tyger, burning bright, in the forests of the night") % 256; }
