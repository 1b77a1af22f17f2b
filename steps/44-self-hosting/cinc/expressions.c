// The parser, first part: the cursor, and expressions.
//
// Each function reads one rule of the grammar, which stands above it. `current` is the first
// token that has not been used.

typedef struct BinaryOperator {
    const char *text, *assigning_text;
    int precedence;
    Operator operator;
} BinaryOperator;

static const BinaryOperator binary_operators[] = {
    {"*", "*=", 10, MULTIPLY},    {"/", "/=", 10, DIVIDE},       {"%", "%=", 10, REMAINDER},
    {"+", "+=", 9, ADD},          {"-", "-=", 9, SUBTRACT},
    {"<<", "<<=", 8, SHIFT_LEFT}, {">>", ">>=", 8, SHIFT_RIGHT},
    {"<", "", 7, LESS},           {"<=", "", 7, LESS_EQUAL},
    {">", "", 7, GREATER},        {">=", "", 7, GREATER_EQUAL},
    {"==", "", 6, EQUAL},         {"!=", "", 6, NOT_EQUAL},
    {"&", "&=", 5, BIT_AND},      {"^", "^=", 4, BIT_XOR},       {"|", "|=", 3, BIT_OR},
    {"&&", "", 2, LOGICAL_AND},   {"||", "", 1, LOGICAL_OR},
};

static Token *current, *previous;
static Symbol *current_function;

static Node *expression(void);
static Node *assignment(void);
static Node *unary(void);
static Type *type_name(void);

static Token *advance(void) {
    previous = current;
    if (current->kind != TOKEN_END) current = current->next;
    return previous;
}

static Token *accept(const char *text) {
    return is(current, text) ? advance() : NULL;
}

// A missing ";" is reported where it belongs, not on the next line.
static void expect(const char *text) {
    if (!accept(text)) error(*text == ';' ? previous : current, "expected '%s'", text);
}

static Token *expect_name(void) {
    if (current->kind != TOKEN_NAME) error(current, "expected a name");
    return advance();
}

static Type *typedef_named(Token *token) {
    Symbol *symbol = token->kind == TOKEN_NAME ? in_any_scope(token->word->ordinary) : NULL;
    return symbol && symbol->kind == SYMBOL_TYPEDEF ? symbol->type : NULL;
}

static int starts_type(Token *token) {
    return token->kind == TOKEN_SPECIFIER || typedef_named(token);
}

// The first type that can hold the value, of those that the suffix allows (C17 6.4.4.1).
static Type *literal_type(Token *token, const char *suffix, unsigned long value, int base) {
    int is_unsigned = lower_case(*suffix) == 'u', longs = 0;
    suffix += is_unsigned;
    if (lower_case(*suffix) == 'l') longs = suffix[1] == suffix[0] ? 2 : 1;
    suffix += longs;
    if (!is_unsigned && lower_case(*suffix) == 'u') is_unsigned = 1, suffix++;
    if (*suffix) error(token, "'%s' is not an integer, and cinc has no other numbers", token->text);
    for (int rank = longs ? RANK_INT + longs : int_type->rank; rank <= RANK_LONG_LONG; rank++) {
        Type *types = integer_types[rank];
        unsigned long largest = wrap(-1, &types[1]);
        if (!is_unsigned && value <= largest / 2) return &types[0];
        if ((is_unsigned || base != 10) && value <= largest) return &types[1];
    }
    return size_type;
}

static Node *integer_literal(Token *token) {
    const char *p = token->text;
    int base = *p == '0' ? 8 : 10;
    if (*p == '0' && lower_case(p[1]) == 'x' && digit_value(p[2]) < 16) base = 16, p += 2;
    else if (*p == '0' && lower_case(p[1]) == 'b' && digit_value(p[2]) < 2) base = 2, p += 2;
    unsigned long value = 0;
    for (; digit_value(*p) < base; p++) {
        if (value > (~0UL - digit_value(*p)) / base) error(token, "this number is too large");
        value = value * base + digit_value(*p);
    }
    return number(token, value, literal_type(token, p, value, base));
}

static Node *character_literal(Token *token) {
    Buffer bytes = {0};
    unquote(token, &bytes);
    if (bytes.length != 1) error(token, "a character constant holds one character");
    return number(token, bytes.bytes[0], int_type);
}

static Node *string_node(Token *token, const char *bytes, long size) {
    Symbol *symbol = private_global(token, "string", array_of(char_type, size));
    symbol->bytes = bytes;
    return variable(token, symbol);
}

// strings = string+
static void strings(Buffer *bytes) {
    while (current->kind == TOKEN_STRING) unquote(advance(), bytes);
    add_byte(bytes, 0);
}

// The System V ABI passes these in ways of their own.
static void check_passable(Token *token, Type *type) {
    if (type->kind == TYPE_FLOATING) error(token, "cinc has no floating point");
    if (type->record) error(token, "cinc cannot pass or return a struct by value");
}

// va-start = "(" assignment "," assignment ")"
static Node *builtin_va_start(Token *name) {
    if (!current_function || !current_function->type->is_variadic)
        error(name, "va_start needs a function with '...'");
    expect("(");
    Node *list = address_of(name, dereference(name, assignment()));
    expect(",");
    assignment();
    expect(")");
    return new_node(NODE_VA_START, name, void_type, list, NULL);
}

// va-arg = "(" assignment "," type-name ")"
static Node *builtin_va_arg(Token *name) {
    Symbol *helper = intern("__next_argument", strlen("__next_argument"))->linked; // see cinc.c
    expect("(");
    Node *list = convert_implicitly(assignment(), helper->type->parameters->type);
    expect(",");
    Type *type = type_name();
    expect(")");
    check_passable(name, type);
    if (!is_scalar(type)) error(name, "no argument can be %s", describe(type));
    Node *callee = value_of(variable(name, helper));
    return value_of(dereference(name, new_node(NODE_CALL, name, pointer_to(type), callee, list)));
}

static Node *identifier(Token *name) {
    Symbol *symbol = in_any_scope(name->word->ordinary);
    if (is(name, "__builtin_va_start")) return builtin_va_start(name);
    if (is(name, "__builtin_va_arg")) return builtin_va_arg(name);
    if (is(name, "__func__") && current_function)
        return string_node(name, current_function->label, strlen(current_function->label) + 1);
    if (!symbol) error(name, "'%s' is not declared", name->text);
    if (symbol->kind == SYMBOL_TYPEDEF) error(name, "'%s' is a type, not a value", name->text);
    if (symbol->kind == SYMBOL_ENUMERATOR) return number(name, symbol->value, int_type);
    return variable(name, symbol);
}

// primary = number | character | strings | name | "(" expression ")"
static Node *primary(void) {
    Token *token = current;
    if (token->kind == TOKEN_NAME) return identifier(advance());
    if (token->kind == TOKEN_NUMBER) return integer_literal(advance());
    if (token->kind == TOKEN_CHARACTER) return character_literal(advance());
    if (token->kind == TOKEN_STRING) {
        Buffer bytes = {0};
        strings(&bytes);
        return string_node(token, bytes.bytes, bytes.length);
    }
    if (!accept("(")) error(token, "expected an expression");
    Node *node = expression();
    expect(")");
    return node;
}

// arguments = (assignment ("," assignment)*)? ")"
static Node *arguments(Token *open, Type *function) {
    Node *first = NULL, **end = &first;
    Field *parameter = function->parameters;
    for (; !is(current, ")"); end = &(*end)->next) {
        if (first && !accept(",")) error(current, "expected ',' or ')'");
        Node *argument = assignment();
        if (!parameter && function->has_prototype && !function->is_variadic)
            error(argument->token, "too many arguments");
        *end = parameter ? convert_implicitly(argument, parameter->type) : value_of(argument);
        check_passable(argument->token, (*end)->type);
        *end = scalar_value(*end);
        if (parameter) parameter = parameter->next;
    }
    if (parameter) error(open, "too few arguments");
    advance();
    return first;
}

static Node *call(Token *open, Node *callee) {
    callee = value_of(callee);
    Type *function = callee->type->base;
    if (!function || function->kind != TYPE_FUNCTION)
        error(open, "cannot call %s", describe(callee->type));
    Node *first = arguments(open, function);
    check_passable(open, function->base);
    return new_node(NODE_CALL, open, unqualified(function->base), callee, first);
}

static Node *increment(Token *token, Node *target) {
    return update(token, is(token, "++") ? ADD : SUBTRACT, target, number(token, 1, int_type));
}

// postfix = primary ("(" arguments | "[" expression "]" | ("." | "->") name | "++" | "--")*
static Node *postfix(void) {
    for (Node *node = primary();;) {
        Token *token = current;
        if (accept("(")) {
            node = call(token, node);
        } else if (accept("[")) {
            node = dereference(token, apply(token, ADD, node, expression()));
            expect("]");
        } else if (accept(".") || accept("->")) {
            if (is(token, "->")) node = dereference(token, node);
            node = member_of(node, expect_name());
        } else if (accept("++") || accept("--")) {
            node = increment(token, node);
            node->is_postfix = 1;
        } else {
            return node;
        }
    }
}

// bracketed-type = "(" type-name ")"
static Type *accept_bracketed_type(void) {
    if (!is(current, "(") || !starts_type(current->next)) return NULL;
    advance();
    Type *type = type_name();
    expect(")");
    if (is(current, "{")) error(current, "cinc has no compound literals");
    return type;
}

// measure = ("sizeof" | "_Alignof") (bracketed-type | unary)
static Node *measure(Token *keyword) {
    Type *type = accept_bracketed_type();
    if (!type) type = unary()->type;
    if (!is_complete(type)) error(keyword, "%s has no size", describe(type));
    return number(keyword, is(keyword, "sizeof") ? size_of(type) : alignment_of(type), size_type);
}

// unary = ("+" | "-" | "~" | "!" | "&" | "*" | "++" | "--" | bracketed-type) unary
//       | measure | postfix
static Node *unary(void) {
    Token *token = current;
    if (token->kind == TOKEN_NAME) return postfix();
    if (accept("+")) return integer_value(unary());
    if (accept("-")) return apply(token, SUBTRACT, number(token, 0, int_type), unary());
    if (accept("~")) return apply(token, BIT_XOR, unary(), number(token, -1, int_type));
    if (accept("!")) return apply(token, EQUAL, unary(), number(token, 0, int_type));
    if (accept("&")) return address_of(token, unary());
    if (accept("*")) return dereference(token, unary());
    if (accept("++") || accept("--")) return increment(token, unary());
    if (accept("sizeof") || accept("_Alignof")) return measure(token);
    Type *type = accept_bracketed_type();
    return type ? cast(token, unary(), type) : postfix();
}

// The operator that the current token is, in its plain or in its assigning form.
static const BinaryOperator *find_operator(int is_assigning) {
    for (int i = 0; i < COUNT(binary_operators); i++) {
        const BinaryOperator *entry = &binary_operators[i];
        if (entry->text[0] != current->text[0]) continue;
        if (is(current, is_assigning ? entry->assigning_text : entry->text)) return entry;
    }
    return NULL;
}

// binary = unary (operator binary)*, taking only operators that bind more tightly than `floor`
static Node *binary(int floor) {
    Node *node = unary();
    for (const BinaryOperator *entry; (entry = find_operator(0)) && entry->precedence > floor;) {
        Token *token = advance();
        node = apply(token, entry->operator, node, binary(entry->precedence));
    }
    return node;
}

// conditional = binary ("?" expression ":" conditional)?
static Node *conditional(void) {
    Node *condition = binary(0);
    Token *token = accept("?");
    if (!token) return condition;
    Node *left = expression();
    expect(":");
    return choose(token, condition, left, conditional());
}

// assignment = conditional (("=" | "+=" | "-=" | ...) assignment)?
static Node *assignment(void) {
    Node *node = conditional();
    Token *token = current;
    if (accept("=")) return assign(token, node, assignment());
    const BinaryOperator *entry = find_operator(1);
    if (!entry) return node;
    advance();
    return update(token, entry->operator, node, assignment());
}

// expression = assignment ("," assignment)*
static Node *expression(void) {
    Node *node = assignment();
    for (Token *token; (token = accept(","));) {
        Node *right = value_of(assignment());
        node = new_node(NODE_COMMA, token, right->type, value_of(node), right);
    }
    return node;
}

// constant = conditional
static long constant(void) {
    Token *start = current;
    Node *node = integer_value(conditional());
    if (node->kind != NODE_NUMBER) error(start, "expected a constant");
    return node->value;
}

// The preprocessor borrows the parser for #if, where all arithmetic is done in 64 bits.
static long preprocessor_condition(Token *tokens) {
    Type *true_int = int_type;
    int_type = long_type;
    current = previous = tokens;
    long value = constant();
    if (current->kind != TOKEN_END) error(current, "expected the end of the line");
    int_type = true_int;
    return value;
}
