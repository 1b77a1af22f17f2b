#define AT(x, y) image[(y) * width + (x)]

unsigned char image[400] = {[22] = 200};

int edge(int x, int y, int width) {
    if (AT(x, y) > AT(x + 1, y)) return AT(x, y) - AT(x + 1, y);
    return AT(x + 1, y) - AT(x, y);
}

int main(void) {
    int sum = 0;
    for (int x = 0; x < 100; x++) sum += edge(x, 1, 20);
    return sum / 2;
}
