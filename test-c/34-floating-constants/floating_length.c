int values[2.0]; // error
