// As an array it would pass for a pointer, and this would compare two addresses.
//: options -isystem system
//: weicc only
#include <vectors.h>
struct saved a, b;
int main(void) {
    (void)(a.lanes == b.lanes); // error
}
