// The parser, third part: initialisers.
//
// However its braces nest, an initialiser becomes a flat list of values in order of offset.
// Whatever the list leaves out is zero.

typedef struct Initial {
    long offset;
    Node *value;
    Symbol *base; // in a global, the value is worked out as this symbol's address (or 0)...
    long addend;  // ...plus this
    struct Initial *next;
} Initial;

typedef struct InitialList {
    Initial *first, *last;
} InitialList;

static long initializer(InitialList *list, Type *type, long offset, int is_nested);

static void add_initial(InitialList *list, long offset, Node *value) {
    Initial *initial = NEW(Initial);
    initial->offset = offset;
    initial->value = value;
    if (list->last) list->last->next = initial;
    else list->first = initial;
    list->last = initial;
}

static int starts_text_for(Type *type) {
    return current->kind == TOKEN_STRING && type->kind == TYPE_ARRAY && is_integer(type->base) &&
           type->base->rank == RANK_CHAR;
}

// text = strings; their final zero is dropped if only that does not fit
static long text_initializer(InitialList *list, Type *array, long offset) {
    Token *token = current;
    Buffer bytes = {0};
    strings(&bytes);
    if (is_complete(array) && bytes.length - 1 > array->length) error(token, "string too long");
    for (long i = 0; i < bytes.length - 1; i++)
        add_initial(list, offset + i, number(token, bytes.bytes[i], char_type));
    return bytes.length;
}

// elements = initializer ("," initializer)*, but no more of them than the type has room for
static long elements(InitialList *list, Type *type, long offset) {
    Field *member = type->record ? type->record->members : NULL;
    for (long count = 0;; count++) {
        int has_room = type->record ? member && is_complete(member->type) : count != type->length;
        if (!has_room || is(current, "}")) return count;
        if (count && (is(current->next, "}") || !accept(","))) return count;
        if (is(current, ".") || is(current, "[")) error(current, "cinc has no designators");
        if (member) {
            initializer(list, member->type, offset + member->offset, 1);
            member = type->record->is_union ? NULL : member->next;
        } else {
            initializer(list, type->base, offset + count * size_of(type->base), 1);
        }
    }
}

// Inside braces, an expression where a struct is due is either all of it or its first member.
// Only its type can tell, so it is parsed once just to look.
static int starts_value_of(Type *type) {
    Token *start = current;
    int matches = type->record && assignment()->type->record == type->record;
    current = start;
    return matches;
}

// initializer = "{" (text | elements | initializer)? ","? "}" | text | elements | assignment
// Bare elements are allowed only inside other braces. Returns how many elements there were.
static long initializer(InitialList *list, Type *type, long offset, int is_nested) {
    int is_aggregate = type->kind == TYPE_ARRAY || type->record;
    long count = 0;
    if (accept("{")) {
        if (starts_text_for(type)) count = text_initializer(list, type, offset);
        else if (is_aggregate) count = elements(list, type, offset);
        else if (!is(current, "}")) initializer(list, type, offset, 1);
        if (accept(",") && !is(current, "}")) error(current, "too many initialisers");
        expect("}");
    } else if (starts_text_for(type)) {
        count = text_initializer(list, type, offset);
    } else if (is_aggregate && is_nested && !starts_value_of(type)) {
        count = elements(list, type, offset);
        if (!count) error(current, "too many initialisers");
    } else {
        add_initial(list, offset, convert_implicitly(assignment(), type));
    }
    return count;
}

// Reads a variable's initialiser, which may also settle the length of its array.
static Initial *initials_of(Symbol *symbol) {
    InitialList list = {0};
    Type *type = symbol->type;
    if (!is_complete(type) && type->kind != TYPE_ARRAY)
        error(previous, "'%s' has no size", symbol->name->text);
    long count = initializer(&list, type, 0, 0);
    if (!is_complete(type)) symbol->type = array_of(type->base, count);
    return list.first;
}

// A global's value must be known before the program runs: a number, or an address plus one.
static void resolve(Initial *initial) {
    Node *node = initial->value;
    if (node->kind == NODE_NUMBER) initial->addend = node->value;
    else if (!(initial->base = address_in(node, &initial->addend)))
        error(node->token, "a global or static variable needs a constant initialiser");
}
