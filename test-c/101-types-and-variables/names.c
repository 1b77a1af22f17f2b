//: options -g
//: assembly has \.string "origin"
//: assembly has \.string "point"
//: assembly has \.string "height"
//: assembly has \.string "Metres"
//: assembly has \.string "NORTH"
//: assembly has \.string "factor"
//: assembly has \.string "inner"
//: assembly lacks \.string "unwanted"
typedef double Metres;
struct point { Metres width, height; } origin = {1, 2};
struct unwanted { int nothing; };
enum { NORTH, SOUTH };

int scaled(int factor) {
    if (factor) {
        int inner = origin.height * factor;
        return inner;
    }
    return SOUTH;
}

int main(void) { return scaled(3) - 6; }
