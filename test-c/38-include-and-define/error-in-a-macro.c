// The error belongs to the line that uses the macro. Spliced lines count as they were written.
#define BROKEN (1 + \
    )
int main(void) {
    return BROKEN; // error
}
