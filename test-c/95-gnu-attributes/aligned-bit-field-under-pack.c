/* #pragma pack limits even the alignment that a bit-field asks for. */
#pragma pack(2)
struct s { char c; int bits : 3 __attribute__((aligned(16))); };

int main(void) { return sizeof(struct s) != 4; }
