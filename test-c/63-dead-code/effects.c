// A call or an atomic operation stays, though its result is not wanted.
//: options -O2
int calls;
_Atomic int counter;

int count(void) { return ++calls; }

int f(int *p) {
    int a = count(), b = counter++;
    *p = 4;
    return 1;
}

int place;

int main(void) {
    if (f(&place) != 1) return 1;
    if (calls != 1) return 2;
    if (counter != 1) return 3;
    if (place != 4) return 4;
    return 0;
}
