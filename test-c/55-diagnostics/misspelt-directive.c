//: messages has did you mean 'include'
#inlcude <stdio.h> // error
