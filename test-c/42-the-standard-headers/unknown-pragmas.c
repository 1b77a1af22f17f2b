//: preprocessed has ^#pragma made_up
#define QUIETLY _Pragma("made_up too")

#pragma made_up for another compiler
int main(void) {
    QUIETLY return 0;
}
