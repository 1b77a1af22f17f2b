// The typed tree of an expression, and the rules of C that decide each node's type.
//
// The parser builds nodes only through these functions. They check the operands, make every
// conversion a node of its own, and fold constants at once, so a constant expression is simply
// one that comes out as a NODE_NUMBER. Many operators need no node: -x is 0 - x, !x is x == 0,
// a[i] is *(a + i), and s.m is *(&s + the offset of m).

typedef enum Operator {
    // Each comparison is next to its opposite, so that `operator ^ 1` negates it.
    EQUAL, NOT_EQUAL, LESS, GREATER_EQUAL, GREATER, LESS_EQUAL,
    ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT, SHIFT_RIGHT,
    LOGICAL_AND, LOGICAL_OR
} Operator;

typedef enum NodeKind {
    NODE_NUMBER,      // value
    NODE_VARIABLE,    // symbol
    NODE_ADDRESS,     // &left
    NODE_DEREFERENCE, // *left
    NODE_CONVERT,     // (type)left
    NODE_BINARY,      // left operator right
    NODE_LOGICAL,     // the same, for && and ||
    NODE_CONDITIONAL, // condition ? left : right
    NODE_COMMA,       // left, right
    NODE_ASSIGN,      // left = right; in an update (+=, ++), right is made of the next two
    NODE_OLD_VALUE,   // what the target of that assignment held
    NODE_AMOUNT,      // the value of its `amount`
    NODE_CALL,        // left(right, right->next, ...)
    NODE_VA_START     // va_start(left)
} NodeKind;

typedef struct Node {
    NodeKind kind;
    Operator operator;
    Type *type;
    Token *token;
    _Bool is_lvalue, is_postfix;
    long value;
    Symbol *symbol;
    struct Node *left, *right, *condition, *amount, *next;
} Node;

static int is_comparison(Operator operator) {
    return operator <= LESS_EQUAL;
}

static Node *new_node(NodeKind kind, Token *token, Type *type, Node *left, Node *right) {
    Node *node = NEW(Node);
    node->kind = kind;
    node->token = token;
    node->type = type;
    node->left = left;
    node->right = right;
    return node;
}

// Any integer is held in 64 bits, extended from its own width with its sign or with zeros.
static long wrap(unsigned long value, Type *type) {
    int spare_bits = 64 - 8 * type->size;
    value <<= spare_bits;
    return type->is_unsigned ? (long)(value >> spare_bits) : (long)value >> spare_bits;
}

static Node *number(Token *token, long value, Type *type) {
    Node *node = new_node(NODE_NUMBER, token, type, NULL, NULL);
    node->value = wrap(value, type);
    return node;
}

static Node *variable(Token *token, Symbol *symbol) {
    Node *node = new_node(NODE_VARIABLE, token, symbol->type, NULL, NULL);
    node->symbol = symbol;
    node->is_lvalue = symbol->is_used = 1;
    return node;
}

static long fold(Operator operator, long a, long b, int is_unsigned) {
    unsigned long x = a, y = b;
    switch (operator) {
    case EQUAL: return a == b;
    case LESS: return is_unsigned ? x < y : a < b;
    case GREATER: return is_unsigned ? x > y : a > b;
    case ADD: return x + y;
    case SUBTRACT: return x - y;
    case MULTIPLY: return x * y;
    case DIVIDE: return is_unsigned ? x / y : b == -1 ? -x : (unsigned long)(a / b);
    case REMAINDER: return x - y * fold(DIVIDE, a, b, is_unsigned);
    case BIT_AND: return a & b;
    case BIT_OR: return a | b;
    case BIT_XOR: return a ^ b;
    case SHIFT_LEFT: return x << (b & 63);
    case SHIFT_RIGHT: return is_unsigned ? (long)(x >> (b & 63)) : a >> (b & 63);
    default: return !fold(operator ^ 1, a, b, is_unsigned);
    }
}

// An operation whose operands have been checked and converted.
static Node *operation(Token *token, Operator operator, Node *left, Node *right) {
    Type *type = is_comparison(operator) ? int_type : left->type;
    int divides = operator == DIVIDE || operator == REMAINDER;
    if (left->kind == NODE_NUMBER && right->kind == NODE_NUMBER && (right->value || !divides)) {
        long value = fold(operator, left->value, right->value, left->type->is_unsigned);
        return number(token, value, type);
    }
    Node *node = new_node(NODE_BINARY, token, type, left, right);
    node->operator = operator;
    return node;
}

// If `node` is a fixed address, the global that it lies in; its distance is added to *offset.
static Symbol *address_in(Node *node, long *offset) {
    Node *left = node->left, *right = node->right;
    int is_sum = node->kind == NODE_BINARY && (node->operator == ADD || node->operator == SUBTRACT);
    if (node->kind == NODE_ADDRESS && left->symbol && left->symbol->kind == SYMBOL_GLOBAL)
        return left->symbol;
    if (node->kind == NODE_CONVERT && node->type->size == 8) return address_in(left, offset);
    if (!is_sum || right->kind != NODE_NUMBER) return NULL;
    *offset += node->operator == ADD ? right->value : -right->value;
    return address_in(left, offset);
}

static Node *convert(Node *node, Type *type) {
    long offset = 0;
    type = unqualified(type);
    if (is_bool(type) && is_pointer(node->type) && address_in(node, &offset))
        return number(node->token, 1, type);
    if (is_bool(type) && !is_bool(node->type))
        node = operation(node->token, NOT_EQUAL, node, number(node->token, 0, node->type));
    if (node->kind == NODE_NUMBER && is_scalar(type)) return number(node->token, node->value, type);
    if (node->type == type && !node->is_lvalue) return node;
    return new_node(NODE_CONVERT, node->token, type, node, NULL);
}

static Node *address_as(Node *node, Type *pointer) {
    if (node->kind == NODE_DEREFERENCE) return convert(node->left, pointer);
    return new_node(NODE_ADDRESS, node->token, pointer, node, NULL);
}

// An expression used for its value: an array or a function decays to a pointer.
static Node *value_of(Node *node) {
    Type *type = node->type;
    if (type->kind == TYPE_ARRAY) return address_as(node, pointer_to(type->base));
    if (type->kind == TYPE_FUNCTION) return address_as(node, pointer_to(type));
    if (type->kind == TYPE_FLOATING) error(node->token, "cinc has no floating point");
    if (type->record && !is_complete(type)) error(node->token, "%s is incomplete", type->name);
    return node->is_lvalue ? convert(node, type) : node;
}

static Node *scalar_value(Node *node) {
    node = value_of(node);
    if (!is_scalar(node->type))
        error(node->token, "expected a number or a pointer, not %s", describe(node->type));
    return node;
}

static Node *integer_value(Node *node) {
    node = value_of(node);
    if (!is_integer(node->type))
        error(node->token, "expected an integer, not %s", describe(node->type));
    return convert(node, promoted(node->type));
}

static Node *address_of(Token *token, Node *node) {
    if (!node->is_lvalue) error(token, "this value has no address");
    if (node->symbol && node->symbol->is_register) error(token, "a register has no address");
    return address_as(node, pointer_to(node->type));
}

static Node *dereference(Token *token, Node *pointer) {
    pointer = value_of(pointer);
    if (!is_pointer(pointer->type))
        error(token, "expected a pointer, not %s", describe(pointer->type));
    Node *node = new_node(NODE_DEREFERENCE, token, pointer->type->base, pointer, NULL);
    node->is_lvalue = node->type->kind != TYPE_VOID;
    return node;
}

// The object of the given type that lies `offset` bytes into another.
static Node *part_of(Token *token, Node *whole, long offset, Type *type) {
    Node *start = address_as(whole, pointer_to(type));
    return dereference(token, operation(token, ADD, start, number(token, offset, long_type)));
}

static Node *member_of(Node *whole, Token *name) {
    Type *type = whole->type;
    Field *member = type->record ? find_member(type->record, name) : NULL;
    if (!member) error(name, "%s has no member '%s'", describe(type), name->text);
    Node *node = part_of(name, whole, member->offset, qualified(member->type, type->qualifiers));
    node->is_lvalue = whole->is_lvalue;
    return node;
}

static int is_null(Node *node) {
    if (node->kind != NODE_NUMBER || node->value) return 0;
    return is_integer(node->type) || node->type->base->kind == TYPE_VOID;
}

static int point_to_same(Type *a, Type *b) {
    return are_compatible(unqualified(a->base), unqualified(b->base));
}

// The type in which two values can be compared, or chosen between; NULL unless it is a pointer.
static Type *common_pointer(Node *left, Node *right) {
    Type *a = left->type, *b = right->type;
    if (is_pointer(a) && is_null(right)) return a;
    if (is_pointer(b) && is_null(left)) return b;
    if (!is_pointer(a) || !is_pointer(b)) return NULL;
    Type *base = b->base->kind == TYPE_VOID ? b->base : a->base;
    if (base->kind != TYPE_VOID && !point_to_same(a, b)) return NULL;
    return pointer_to(qualified(base, a->base->qualifiers | b->base->qualifiers));
}

static Node *element_size(Token *token, Type *pointer) {
    if (!is_complete(pointer->base)) error(token, "%s has no size", describe(pointer->base));
    return number(token, size_of(pointer->base), long_type);
}

// In bytes. It is a constant if both pointers are fixed addresses in one global.
static Node *distance(Token *token, Node *left, Node *right) {
    long to = 0, from = 0;
    Symbol *base = address_in(left, &to);
    if (base && base == address_in(right, &from)) return number(token, to - from, long_type);
    return operation(token, SUBTRACT, convert(left, long_type), right);
}

// NULL if the operator cannot take these operands.
static Node *pointer_operation(Token *token, Operator operator, Node *left, Node *right) {
    Type *a = left->type, *b = right->type;
    if (operator == ADD && is_integer(a) && is_pointer(b))
        return pointer_operation(token, ADD, right, left);
    if ((operator == ADD || operator == SUBTRACT) && is_pointer(a) && is_integer(b)) {
        Node *bytes = operation(token, MULTIPLY, convert(right, long_type), element_size(token, a));
        return operation(token, operator, left, bytes);
    }
    if (operator == SUBTRACT && is_pointer(a) && is_pointer(b) && point_to_same(a, b))
        return operation(token, DIVIDE, distance(token, left, right), element_size(token, a));
    Type *common = is_comparison(operator) ? common_pointer(left, right) : NULL;
    return common ? operation(token, operator, convert(left, common), right) : NULL;
}

static Node *truth_of(Node *node) {
    return convert(convert(scalar_value(node), &integer_types[RANK_BOOL][1]), int_type);
}

static Node *logical(Token *token, Operator operator, Node *left, Node *right) {
    left = scalar_value(left);
    right = scalar_value(right);
    if (left->kind == NODE_NUMBER)
        return truth_of((left->value != 0) == (operator == LOGICAL_OR) ? left : right);
    Node *node = new_node(NODE_LOGICAL, token, int_type, left, right);
    node->operator = operator;
    return node;
}

static Node *apply(Token *token, Operator operator, Node *left, Node *right) {
    if (operator >= LOGICAL_AND) return logical(token, operator, left, right);
    left = value_of(left);
    right = value_of(right);
    Type *a = left->type, *b = right->type;
    if (is_integer(a) && is_integer(b)) {
        Type *type = operator >= SHIFT_LEFT ? promoted(a) : common_type(a, b);
        return operation(token, operator, convert(left, type), convert(right, type));
    }
    Node *node = pointer_operation(token, operator, left, right);
    if (!node) error(token, "'%s' cannot take %s and %s", token->text, describe(a), describe(b));
    return node;
}

static Node *choose(Token *token, Node *condition, Node *left, Node *right) {
    condition = scalar_value(condition);
    left = value_of(left);
    right = value_of(right);
    Type *a = left->type, *b = right->type;
    Type *type = is_integer(a) && is_integer(b) ? common_type(a, b) : common_pointer(left, right);
    if (!type && are_compatible(unqualified(a), unqualified(b))) type = a;
    if (!type) error(token, "cannot choose between %s and %s", describe(a), describe(b));
    if (condition->kind == NODE_NUMBER) return convert(condition->value ? left : right, type);
    Node *node = new_node(NODE_CONDITIONAL, token, type, convert(left, type), convert(right, type));
    node->condition = condition;
    return node;
}

static Node *cast(Token *token, Node *node, Type *type) {
    if (type->kind == TYPE_VOID) return convert(value_of(node), type);
    if (!is_scalar(type)) error(token, "cannot cast to %s", describe(type));
    return convert(scalar_value(node), type);
}

// The conversion that needs no cast: in an assignment, an argument or a return (C17 6.5.16.1).
static Node *convert_implicitly(Node *node, Type *to) {
    node = value_of(node);
    Type *from = node->type;
    if (to->kind == TYPE_FLOATING) error(node->token, "cinc has no floating point");
    int is_allowed = to->record && to->record == from->record;
    if (is_integer(to)) is_allowed = is_integer(from) || (is_bool(to) && is_pointer(from));
    if (is_pointer(to) && is_pointer(from)) {
        int has_void = to->base->kind == TYPE_VOID || from->base->kind == TYPE_VOID;
        is_allowed = has_void || point_to_same(to, from);
        if (is_allowed && from->base->qualifiers & ~to->base->qualifiers)
            warn(node->token, "converting %s loses a qualifier", describe(from));
    }
    if (!is_allowed && !(is_pointer(to) && is_null(node)))
        error(node->token, "cannot convert %s to %s", describe(from), describe(to));
    return convert(node, to);
}

static Node *assign(Token *token, Node *target, Node *value) {
    Type *type = target->type;
    if (!target->is_lvalue) error(token, "'%s' needs a place to store into", token->text);
    if (type->kind == TYPE_ARRAY || !is_complete(type) || is_read_only(type))
        error(token, "cannot assign to %s", describe(type));
    return new_node(NODE_ASSIGN, token, unqualified(type), target, convert_implicitly(value, type));
}

// `target += value` and its like, which find the target's address only once.
static Node *update(Token *token, Operator operator, Node *target, Node *value) {
    Node *old_value = new_node(NODE_OLD_VALUE, token, scalar_value(target)->type, NULL, NULL);
    Node *amount = value = scalar_value(value);
    if (value->kind != NODE_NUMBER) amount = new_node(NODE_AMOUNT, token, value->type, NULL, NULL);
    Node *node = assign(token, target, apply(token, operator, old_value, amount));
    node->amount = value;
    return node;
}
