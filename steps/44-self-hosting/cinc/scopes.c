// What names mean.
//
// A declaration hangs a Binding from its Word, in front of any that it hides. All bindings are
// also on one stack, so that leaving a scope can take its own off again.

typedef enum SymbolKind {
    SYMBOL_LOCAL,  // lives in a function's frame
    SYMBOL_GLOBAL, // lives at a label: a function, a string, a global or static variable
    SYMBOL_TYPEDEF,
    SYMBOL_ENUMERATOR,
    SYMBOL_TAG
} SymbolKind;

typedef struct Symbol {
    SymbolKind kind;
    Token *name;
    Type *type;
    long value;        // an enumerator's value, or a local's offset from rbp
    const char *label; // a global's name in the assembly
    _Bool is_static, is_register, is_used, is_defined, is_initialized;
    _Bool is_inline_only;       // every declaration outside a block says plain `inline` (C17 6.7.4)
    const char *bytes;          // of a string
    struct Initial *initials;   // of a global variable
    struct Function *function;  // of a function that has a body
    struct Symbol *next;        // the next global, or the function's next local
} Symbol;

typedef struct Binding {
    Symbol *symbol;
    int depth;
    struct Binding **slot; // where in the Word it hangs
    struct Binding *hidden, *older;
} Binding;

static Binding *newest_binding;
static int scope_depth; // 0 outside any function
static Symbol *globals, **globals_end = &globals;

static void enter_scope(void) {
    scope_depth++;
}

static void leave_scope(void) {
    for (; newest_binding && newest_binding->depth == scope_depth;
         newest_binding = newest_binding->older)
        *newest_binding->slot = newest_binding->hidden;
    scope_depth--;
}

static Symbol *in_any_scope(Binding *binding) {
    return binding ? binding->symbol : NULL;
}

static Symbol *in_this_scope(Binding *binding) {
    return binding && binding->depth == scope_depth ? binding->symbol : NULL;
}

static Symbol *bind(Token *name, Symbol *symbol) {
    Binding **slot = symbol->kind == SYMBOL_TAG ? &name->word->tag : &name->word->ordinary;
    Symbol *earlier = in_this_scope(*slot);
    if (earlier == symbol) return symbol;
    if (earlier) error(name, "'%s' is already declared in this scope", name->text);
    Binding *binding = NEW(Binding);
    binding->symbol = symbol;
    binding->depth = scope_depth;
    binding->slot = slot;
    binding->hidden = *slot;
    binding->older = newest_binding;
    newest_binding = *slot = binding;
    return symbol;
}

static Symbol *new_symbol(SymbolKind kind, Token *name, Type *type) {
    Symbol *symbol = NEW(Symbol);
    symbol->kind = kind;
    symbol->name = name;
    symbol->type = type;
    if (kind == SYMBOL_GLOBAL) {
        symbol->label = name->text;
        *globals_end = symbol;
        globals_end = &symbol->next;
    }
    return symbol;
}

static Symbol *declare(SymbolKind kind, Token *name, Type *type) {
    return bind(name, new_symbol(kind, name, type));
}

static int new_label(void) {
    static int count;
    return ++count;
}

// A global that no other declaration can refer to: a string, or a function's static variable.
static Symbol *private_global(Token *token, const char *hint, Type *type) {
    Symbol *symbol = new_symbol(SYMBOL_GLOBAL, token, type);
    symbol->label = format(".L.%s.%d", hint, new_label());
    symbol->is_static = symbol->is_defined = 1;
    return symbol;
}
