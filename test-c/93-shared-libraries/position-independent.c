//: options -fPIC
//: assembly has anyones@GOTPCREL
//: assembly has counter@tlsgd
//: assembly lacks (mine|hidden)@GOTPCREL
int anyones[3] = {1, 2, 3};
static int mine = 4;
__attribute__((visibility("hidden"))) int hidden = 5;
_Thread_local int counter = 6;

/* Finding the counter is a call, which the arguments must survive. */
double count(int by, double kept) { return (counter += by) + kept + by; }

int main(void) {
    anyones[mine - 2] += hidden;
    return !(count(anyones[2], 0.5) == 22.5 && __PIC__);
}
