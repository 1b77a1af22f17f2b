// The parser, fourth part: statements.
//
// Every place that can be jumped to gets its label's number here. So break, continue and goto
// are all one kind of statement, and so are case, default and a named label.

typedef enum StatementKind {
    STATEMENT_BLOCK,      // { body body->next ... }
    STATEMENT_EXPRESSION, // value;
    STATEMENT_CLEAR,      // fill the variable `value` with zeros
    STATEMENT_IF,         // if (value) body else otherwise
    STATEMENT_LOOP,       // for (; value; step) body
    STATEMENT_SWITCH,     // switch (value) body
    STATEMENT_LABEL,      // label: body
    STATEMENT_GOTO,       // goto label;
    STATEMENT_RETURN      // return value;
} StatementKind;

// A named label, or a case of a switch.
typedef struct Label {
    Token *token;
    long value;
    int number;
    _Bool is_defined;
    struct Label *next;
} Label;

typedef struct Statement {
    StatementKind kind;
    Node *value, *step;
    struct Statement *body, *otherwise, *next;
    int label; // also where a loop's continue goes, and a switch's default
    int end_label;
    _Bool tests_last; // do ... while
    Label *cases;
} Statement;

static Label *named_labels;
static Statement *current_loop, *current_switch, *current_breakable;

static Statement *statement(void);
static Statement *declaration(void);

static Statement *new_statement(StatementKind kind, Node *value) {
    Statement *result = NEW(Statement);
    result->kind = kind;
    result->value = value;
    return result;
}

static Statement *jump_to(int label) {
    Statement *result = new_statement(STATEMENT_GOTO, NULL);
    result->label = label;
    expect(";");
    return result;
}

static Label *add_label(Label **list, Token *token) {
    Label *label = NEW(Label);
    label->token = token;
    label->number = new_label();
    label->next = *list;
    return *list = label;
}

static Label *label_named(Token *name) {
    for (Label *label = named_labels; label; label = label->next)
        if (label->token->word == name->word) return label;
    return add_label(&named_labels, name);
}

// labelled = ":" statement
static Statement *labelled(int label) {
    Statement *result = new_statement(STATEMENT_LABEL, NULL);
    result->label = label;
    expect(":");
    result->body = statement();
    return result;
}

// named-label = name labelled
static Statement *named_label(Token *name) {
    Label *label = label_named(name);
    if (label->is_defined) error(name, "duplicate label '%s'", name->text);
    label->is_defined = 1;
    return labelled(label->number);
}

// case-label = ("case" constant | "default") labelled
static Statement *case_label(Token *keyword) {
    if (!current_switch) error(keyword, "'%s' outside a switch", keyword->text);
    if (is(keyword, "default")) {
        if (current_switch->label) error(keyword, "duplicate default");
        current_switch->label = new_label();
        return labelled(current_switch->label);
    }
    long value = wrap(constant(), current_switch->value->type);
    for (Label *other = current_switch->cases; other; other = other->next)
        if (other->value == value) error(keyword, "duplicate case %ld", value);
    Label *label = add_label(&current_switch->cases, keyword);
    label->value = value;
    return labelled(label->number);
}

// condition = "(" expression ")"
static Node *condition(void) {
    expect("(");
    Node *node = scalar_value(expression());
    expect(")");
    return node;
}

// Reads the body of a loop or a switch, which for that time is the `innermost` of its kind.
static Statement *with_body(Statement *owner, Statement **innermost) {
    Statement *outer = *innermost, *outer_breakable = current_breakable;
    *innermost = current_breakable = owner;
    owner->end_label = new_label();
    owner->body = statement();
    *innermost = outer;
    current_breakable = outer_breakable;
    return owner;
}

static Statement *loop(Node *test, Node *step) {
    Statement *result = new_statement(STATEMENT_LOOP, test);
    result->step = step;
    result->label = new_label();
    return with_body(result, &current_loop);
}

// if = "if" condition statement ("else" statement)?
static Statement *if_statement(void) {
    Statement *result = new_statement(STATEMENT_IF, condition());
    result->body = statement();
    if (accept("else")) result->otherwise = statement();
    return result;
}

// do = "do" statement "while" condition ";"
static Statement *do_statement(void) {
    Statement *result = loop(NULL, NULL);
    expect("while");
    result->value = condition();
    result->tests_last = 1;
    expect(";");
    return result;
}

// expression-statement = expression? ";"
static Statement *expression_statement(void) {
    if (accept(";")) return new_statement(STATEMENT_BLOCK, NULL);
    Statement *result = new_statement(STATEMENT_EXPRESSION, value_of(expression()));
    expect(";");
    return result;
}

// for = "for" "(" (declaration | expression-statement) expression? ";" expression? ")" statement
static Statement *for_statement(void) {
    Statement *result = new_statement(STATEMENT_BLOCK, NULL);
    expect("(");
    enter_scope();
    if (is(current, "static") || is(current, "extern") || is(current, "typedef"))
        error(current, "'%s' is not allowed here", current->text);
    result->body = starts_type(current) ? declaration() : expression_statement();
    Node *test = is(current, ";") ? NULL : scalar_value(expression());
    expect(";");
    Node *step = is(current, ")") ? NULL : value_of(expression());
    expect(")");
    result->body->next = loop(test, step);
    leave_scope();
    return result;
}

// return = "return" expression? ";"
static Statement *return_statement(Token *keyword) {
    Type *type = current_function->type->base;
    Node *value = is(current, ";") ? NULL : expression();
    int has_value = value && value->type->kind != TYPE_VOID;
    if (has_value == (type->kind == TYPE_VOID))
        error(keyword, "this function returns %s", describe(type));
    if (has_value) value = convert_implicitly(value, type);
    expect(";");
    return new_statement(STATEMENT_RETURN, value);
}

static int starts_label(void) {
    return current->kind == TOKEN_NAME && is(current->next, ":");
}

// block = "{" (declaration | statement)* "}", in a scope that the caller has entered
static Statement *block(void) {
    Statement *result = new_statement(STATEMENT_BLOCK, NULL);
    expect("{");
    for (Statement **end = &result->body; !accept("}"); end = &(*end)->next) {
        if (current->kind == TOKEN_END) error(current, "expected '}'");
        *end = starts_type(current) && !starts_label() ? declaration() : statement();
    }
    leave_scope();
    return result;
}

// statement = block | if | do | for | return | named-label | case-label | expression-statement
//           | ("while" | "switch") condition statement | ("break" | "continue" | "goto" name) ";"
static Statement *statement(void) {
    Token *token = current;
    if (is(token, "{")) {
        enter_scope();
        return block();
    }
    if (starts_label()) return named_label(advance());
    if (accept("if")) return if_statement();
    if (accept("return")) return return_statement(token);
    if (accept("for")) return for_statement();
    if (accept("while")) return loop(condition(), NULL);
    if (accept("do")) return do_statement();
    if (accept("case") || accept("default")) return case_label(token);
    if (accept("goto")) return jump_to(label_named(expect_name())->number);
    if (accept("switch"))
        return with_body(new_statement(STATEMENT_SWITCH, integer_value(condition())),
                         &current_switch);
    if (accept("break")) {
        if (!current_breakable) error(token, "'break' outside a loop or a switch");
        return jump_to(current_breakable->end_label);
    }
    if (accept("continue")) {
        if (!current_loop) error(token, "'continue' outside a loop");
        return jump_to(current_loop->label);
    }
    return expression_statement();
}
