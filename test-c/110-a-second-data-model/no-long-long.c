//: options --backend w16 --emit ir
//: messages has 'unsigned long long'
int before;
unsigned long long counter; // error
