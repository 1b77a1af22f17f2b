#define CLAMP(x, top) do { if (x > top) x = top; } while (0)
#define TRACE(x) do { } while (0)

int brighten(int level) {
    level += 40;
    if (level > 255) TRACE(level);
    CLAMP(level, 255);
    return level;
}

int main(void) {
    int sum = 0, level = 0;
    do sum += brighten(level); while (++level < 256);
    return sum / 256;
}
