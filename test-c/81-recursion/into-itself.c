// A function that is inlined into itself has new variables at each level.
//: options -O2
unsigned trail;

int paths(int across, int down) {
    if (!across || !down) return 1;
    return paths(across - 1, down) + paths(across, down - 1);
}

void towers(int n, int from, int to, int spare) {
    if (!n) return;
    towers(n - 1, from, spare, to);
    trail = trail * 5 + from * 3 + to;
    towers(n - 1, spare, to, from);
}

int main(void) {
    if (paths(5, 6) != 462) return 1;
    if ((towers(6, 0, 1, 2), trail) != 3178271626u) return 2;
    return 0;
}
