int numbers[] = "abc"; // error
