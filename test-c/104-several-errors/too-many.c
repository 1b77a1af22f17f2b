//: messages has (?s)(: error: .*?){20}
//: messages lacks :8:\d+: error
void f(void) {
    *1; *2; *3; *4; *5; *6; *7; *8; *9; *10; // error
    *1; *2; *3; *4; *5; *6; *7; *8; *9; *10; // error


    *1;
}
