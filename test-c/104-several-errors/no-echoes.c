//: messages has (?s):4:\d+: error.*:5:\d+: error.*:6:\d+: error.*:7:\d+: error
//: messages lacks :1\d:\d+: error
int name;
typedef struct { flaot x; } Point; // error
int first(void) { return total; } // error
void second(void) { string name = "a"; // error
    int half = 1 / ; // error


    Point origin;
    origin.x = half + total;
    name[0] = 0;
}
