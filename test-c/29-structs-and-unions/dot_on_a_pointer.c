struct point { int x, y; } *p;

int main(void) {
    return p.x; // error
}
