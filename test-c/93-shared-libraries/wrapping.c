//: options -fwrapv
//: ir has add u32
volatile int largest = 2147483647;
int main(void) {
    int x = largest, steps = 0;
    for (int i = x - 2; i > 0; i++) steps++;
    long widened = x + 1;
    return !(x + 1 < x && steps == 3 && widened < 0 && x * 2 / 2 == -1 && -(x + 1) < 0);
}
