//: options --backend ir
//: stops in fill \(one-too-many.c:6\)\n  called from main \(one-too-many.c:12\)

static void fill(int *squares, int count) {
    for (int i = 0; i <= count; i++)
        squares[i] = i * i;
}

int main(void) {
    int squares[5], total = 0;

    fill(squares, 5);
    for (int i = 0; i < 5; i++)
        total += squares[i];
    return total;
}
