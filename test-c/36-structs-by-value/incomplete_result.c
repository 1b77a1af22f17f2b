struct hidden;
struct hidden make(void);

int main(void) {
    make(); // error
}
