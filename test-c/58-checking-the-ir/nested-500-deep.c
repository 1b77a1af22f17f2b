#define TEN(x) ((((((((((x))))))))))
#define FIFTY(x) TEN(TEN(TEN(TEN(TEN(x)))))
#define MANY(x) FIFTY(FIFTY(FIFTY(FIFTY(FIFTY(x)))))

int main(void) {
    return MANY(MANY(0));
}
