// The parser, last part: declarations, function definitions and the whole file.
//
// A function or a global can be declared many times, in any scope, and all of those declarations
// share one Symbol. The result of parsing is the list `globals`.

typedef struct Function {
    Symbol *locals, **locals_end; // the parameters come first
    int parameter_count;
    Statement *body;
} Function;

static Symbol *declare_local(Token *name, Type *type) {
    Function *function = current_function->function;
    Symbol *symbol = *function->locals_end = declare(SYMBOL_LOCAL, name, type);
    function->locals_end = &symbol->next;
    return symbol;
}

// Declares a name that has linkage (C17 6.2.2).
static Symbol *declare_linked(Token *name, Type *type, Token *storage) {
    int is_static = is(storage, "static");
    int takes_earlier_linkage = is(storage, "extern") || type->kind == TYPE_FUNCTION;
    if (storage && !is(storage, "extern") && (scope_depth || !is_static))
        error(storage, "'%s' is not allowed here", storage->text);
    Symbol *symbol = name->word->linked;
    if (!symbol) {
        symbol = name->word->linked = new_symbol(SYMBOL_GLOBAL, name, type);
        symbol->is_static = is_static;
        symbol->is_inline_only = type->kind == TYPE_FUNCTION;
    }
    if (!are_compatible(symbol->type, type))
        error(name, "'%s' was declared with another type before", name->text);
    if (symbol->is_static != is_static && (is_static || !takes_earlier_linkage))
        error(name, "'%s' is static in one declaration and not in another", name->text);
    if (is_complete(type) || type->has_prototype) symbol->type = type;
    return bind(name, symbol);
}

static void declare_typedef(Token *name, Type *type) {
    Symbol *earlier = in_this_scope(name->word->ordinary);
    if (!earlier || earlier->kind != SYMBOL_TYPEDEF || !are_compatible(earlier->type, type))
        declare(SYMBOL_TYPEDEF, name, type);
}

static void check_size(Symbol *symbol) {
    if (!is_complete(symbol->type)) error(symbol->name, "'%s' has no size", symbol->name->text);
}

static void initialize_global(Token *name, Symbol *symbol) {
    if (symbol->is_initialized) error(name, "'%s' is already defined", name->text);
    symbol->is_defined = symbol->is_initialized = 1;
    symbol->initials = initials_of(symbol);
    for (Initial *initial = symbol->initials; initial; initial = initial->next) resolve(initial);
}

// A local's initialiser becomes statements, which are added at `end`. Returns the new end.
static Statement **initialize_local(Token *name, Symbol *symbol, Statement **end) {
    Initial *initial = initials_of(symbol);
    Node *whole = variable(name, symbol);
    if (!initial || size_of(initial->value->type) != size_of(whole->type)) {
        *end = new_statement(STATEMENT_CLEAR, whole);
        end = &(*end)->next;
    }
    for (; initial; initial = initial->next, end = &(*end)->next) {
        Node *value = initial->value, *part = part_of(name, whole, initial->offset, value->type);
        Node *store = new_node(NODE_ASSIGN, name, value->type, part, value);
        *end = new_statement(STATEMENT_EXPRESSION, store);
    }
    return end;
}

// definition = ("=" initializer)?, after the declarator of a variable
static Statement **variable_definition(Token *name, Type *type, Token *storage, Statement **end) {
    Symbol *symbol;
    if (!scope_depth || is(storage, "extern")) {
        symbol = declare_linked(name, type, storage);
        if (!is(storage, "extern")) symbol->is_defined = 1;
        if (!scope_depth && accept("=")) initialize_global(name, symbol);
        return end;
    }
    if (is(storage, "static")) {
        symbol = bind(name, private_global(name, name->text, type));
        if (accept("=")) initialize_global(name, symbol);
    } else {
        symbol = declare_local(name, type);
        symbol->is_register = is(storage, "register");
        if (accept("=")) end = initialize_local(name, symbol, end);
    }
    check_size(symbol);
    return end;
}

// function-definition = block, after the declarator of a function
static void function_definition(Token *name, Symbol *symbol, Type *type) {
    if (scope_depth) error(name, "a function cannot be defined inside another");
    if (symbol->is_defined) error(name, "'%s' is already defined", name->text);
    check_passable(name, type->base);
    Function *function = symbol->function = NEW(Function);
    function->locals_end = &function->locals;
    symbol->is_defined = 1;
    current_function = symbol;
    named_labels = NULL;
    enter_scope();
    for (Field *field = type->parameters; field; field = field->next) {
        if (!field->name) error(name, "a parameter of '%s' has no name", name->text);
        check_passable(field->name, field->type);
        declare_local(field->name, field->type);
        function->parameter_count++;
    }
    function->body = block();
    for (Label *label = named_labels; label; label = label->next)
        if (!label->is_defined) error(label->token, "there is no label '%s'", label->token->text);
    current_function = NULL;
}

static int says_inline(Token *first, Token *end) {
    while (first != end && !is(first, "inline")) first = first->next;
    return first != end;
}

// declaration = specifiers (declarator definition ("," declarator definition)*)? ";"
//             | specifiers declarator function-definition
// Returns a block of the statements that initialise its locals.
static Statement *declaration(void) {
    Statement *result = new_statement(STATEMENT_BLOCK, NULL), **end = &result->body;
    Token *first = current, *storage = NULL, *name;
    Type *base = specifiers(&storage);
    if (accept(";")) return result;
    Token *start = current;
    do {
        int is_first = current == start;
        Type *type = named_declarator(base, &name);
        if (is(storage, "typedef")) {
            declare_typedef(name, type);
        } else if (type->kind == TYPE_FUNCTION) {
            Symbol *symbol = declare_linked(name, type, storage);
            if (!scope_depth && (storage || !says_inline(first, start))) symbol->is_inline_only = 0;
            if (!is_first || type == base || !is(current, "{")) continue;
            function_definition(name, symbol, type);
            return result;
        } else {
            end = variable_definition(name, type, storage, end);
        }
    } while (accept(","));
    expect(";");
    return result;
}

// file = (declaration | ";")*
static Symbol *parse(Token *tokens) {
    current = previous = tokens;
    while (current->kind != TOKEN_END)
        if (!accept(";")) declaration();
    for (Symbol *symbol = globals; symbol; symbol = symbol->next) {
        if (symbol->is_inline_only) symbol->is_defined = 0; // that is left to another file
        if (!symbol->is_defined || symbol->function) continue;
        if (symbol->type->kind == TYPE_ARRAY && !is_complete(symbol->type))
            symbol->type = array_of(symbol->type->base, 1); // C17 6.9.2
        check_size(symbol);
    }
    return globals;
}
