float x = 1f; // error
