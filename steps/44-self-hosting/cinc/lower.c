// From the tree to three-address code: a flat list of steps such as `t0 = t0 + t1`.
//
// Temporaries are used like a stack. An operation gives up its operands' temporaries and takes
// the lowest of them for its result, and none outlives its statement. Every value is 64 bits
// wide, extended as wrap() does it. The value of a struct is its address.

typedef enum OperandKind { OPERAND_CONSTANT, OPERAND_TEMPORARY, OPERAND_ADDRESS } OperandKind;

typedef struct Operand {
    OperandKind kind;
    long value; // the constant, the temporary's number, or what is added to the symbol's address
    Symbol *symbol;
    struct Operand *next; // the argument before this one
} Operand;

typedef enum Opcode {
    IR_COPY,     // result = a
    IR_CONVERT,  // result = (type)a
    IR_BINARY,   // result = a operator b, computed in type
    IR_LOAD,     // result = *(type *)a
    IR_STORE,    // *(type *)a = b
    IR_CLEAR,    // *(type *)a = all zeros
    IR_CALL,     // result = a(..., b->next, b)
    IR_VA_START, // fill in the va_list at a
    IR_LABEL,    // label:
    IR_JUMP,     // goto label
    IR_BRANCH,   // if (a operator b) goto label
    IR_RETURN    // return a
} Opcode;

typedef struct Instruction {
    Opcode opcode;
    Operator operator;
    Type *type;
    Operand *result, *a, *b;
    int label;
    struct Instruction *next;
} Instruction;

typedef struct Code {
    Instruction *first, **end;
    int temporary_count;
} Code;

static Code *code; // of the function being lowered
static int live_temporaries;
static Operand *old_value, *amount; // of the += or ++ that is being lowered

static Operand *lower_expression(Node *node);

static Operand *new_operand(OperandKind kind, long value, Symbol *symbol) {
    Operand *operand = NEW(Operand);
    operand->kind = kind;
    operand->value = value;
    operand->symbol = symbol;
    return operand;
}

static Operand *immediate(long value) {
    return new_operand(OPERAND_CONSTANT, value, NULL);
}

// Takes the temporary with this number, and gives up all those above it.
static Operand *temporary(int number) {
    live_temporaries = number + 1;
    if (code->temporary_count < live_temporaries) code->temporary_count = live_temporaries;
    return new_operand(OPERAND_TEMPORARY, number, NULL);
}

static Instruction *add(Opcode opcode, Type *type, Operand *a, Operand *b) {
    Instruction *instruction = *code->end = NEW(Instruction);
    code->end = &instruction->next;
    instruction->opcode = opcode;
    instruction->type = type;
    instruction->a = a;
    instruction->b = b;
    return instruction;
}

static Operand *result_in(int number, Instruction *instruction) {
    return instruction->result = temporary(number);
}

static void place(int label) {
    add(IR_LABEL, NULL, NULL, NULL)->label = label;
}

static void jump(int label) {
    add(IR_JUMP, NULL, NULL, NULL)->label = label;
}

static void branch(Operator operator, Type *type, Operand *a, Operand *b, int label) {
    Instruction *instruction = add(IR_BRANCH, type, a, b);
    instruction->operator = operator;
    instruction->label = label;
}

// Jumps to the label if the condition's truth is `when`, and otherwise goes on.
static void lower_branch(Node *node, int when, int label) {
    int mark = live_temporaries;
    if (node->kind == NODE_LOGICAL) {
        int deciding = node->operator == LOGICAL_OR; // the truth that makes the right side needless
        int after = new_label();
        lower_branch(node->left, deciding, deciding == when ? label : after);
        lower_branch(node->right, when, label);
        if (deciding != when) place(after);
    } else if (node->kind == NODE_BINARY && is_comparison(node->operator)) {
        Operand *a = lower_expression(node->left), *b = lower_expression(node->right);
        branch(node->operator ^ !when, node->left->type, a, b, label);
    } else {
        branch(when ? NOT_EQUAL : EQUAL, node->type, lower_expression(node), immediate(0), label);
    }
    live_temporaries = mark;
}

static Operand *lower_choice(Node *condition, Node *left, Node *right) {
    int mark = live_temporaries, otherwise = new_label(), end = new_label();
    lower_branch(condition, 0, otherwise);
    result_in(mark, add(IR_COPY, NULL, lower_expression(left), NULL));
    jump(end);
    place(otherwise);
    live_temporaries = mark;
    Operand *result = result_in(mark, add(IR_COPY, NULL, lower_expression(right), NULL));
    place(end);
    return result;
}

static Operand *lower_address(Node *node) {
    if (node->kind == NODE_VARIABLE) return new_operand(OPERAND_ADDRESS, 0, node->symbol);
    return lower_expression(node->kind == NODE_DEREFERENCE ? node->left : node);
}

static Operand *lower_load(Node *node) {
    int mark = live_temporaries;
    Operand *address = lower_address(node);
    if (!is_scalar(node->type)) return address;
    return result_in(mark, add(IR_LOAD, node->type, address, NULL));
}

// Most conversions leave all 64 bits as they are.
static Operand *lower_convert(Node *node) {
    int mark = live_temporaries;
    Operand *value = lower_expression(node->left);
    Type *from = node->left->type, *to = node->type;
    if (!is_integer(to) || to->size == 8) return value;
    if (from->size <= to->size && from->is_unsigned == to->is_unsigned) return value;
    if (from->size < to->size && from->is_unsigned) return value;
    return result_in(mark, add(IR_CONVERT, to, value, NULL));
}

static Operand *lower_binary(Node *node) {
    int mark = live_temporaries;
    Operand *a = lower_expression(node->left), *b = lower_expression(node->right);
    if (node->operator == ADD && b->kind == OPERAND_CONSTANT) {
        if (b->value == 0) return a;
        if (a->kind == OPERAND_ADDRESS && b->value > 0 && b->value < SIZE_LIMIT - a->value)
            return new_operand(OPERAND_ADDRESS, a->value + b->value, a->symbol);
    }
    Instruction *instruction = add(IR_BINARY, node->left->type, a, b);
    instruction->operator = node->operator;
    return result_in(mark, instruction);
}

static Operand *lower_assign(Node *node) {
    Operand *address = lower_address(node->left);
    if (node->amount) { // A call in it may change the target, so it comes before the load.
        amount = lower_expression(node->amount);
        old_value = result_in(live_temporaries, add(IR_LOAD, node->type, address, NULL));
    }
    Operand *value = lower_expression(node->right);
    add(IR_STORE, node->type, address, value);
    return node->is_postfix ? old_value : value;
}

static Operand *lower_call(Node *node) {
    int mark = live_temporaries;
    Operand *callee = lower_expression(node->left), *last = NULL;
    for (Node *argument = node->right; argument; argument = argument->next) {
        Operand *operand = lower_expression(argument);
        operand->next = last;
        last = operand;
    }
    return result_in(mark, add(IR_CALL, node->type, callee, last));
}

static Operand *lower_expression(Node *node) {
    int mark = live_temporaries;
    switch (node->kind) {
    case NODE_NUMBER: return immediate(node->value);
    case NODE_VARIABLE:
    case NODE_DEREFERENCE: return lower_load(node);
    case NODE_ADDRESS: return lower_address(node->left);
    case NODE_CONVERT: return lower_convert(node);
    case NODE_BINARY: return lower_binary(node);
    case NODE_LOGICAL:
        return lower_choice(node, number(node->token, 1, int_type),
                            number(node->token, 0, int_type));
    case NODE_CONDITIONAL: return lower_choice(node->condition, node->left, node->right);
    case NODE_COMMA:
        lower_expression(node->left);
        live_temporaries = mark;
        return lower_expression(node->right);
    case NODE_ASSIGN: return lower_assign(node);
    case NODE_OLD_VALUE: return old_value;
    case NODE_AMOUNT: return amount;
    case NODE_CALL: return lower_call(node);
    default: return add(IR_VA_START, NULL, lower_expression(node->left), NULL)->a;
    }
}

static void lower_statement(Statement *statement);

static void lower_if(Statement *statement) {
    int otherwise = new_label(), end = new_label();
    lower_branch(statement->value, 0, otherwise);
    lower_statement(statement->body);
    if (statement->otherwise) jump(end);
    place(otherwise);
    if (!statement->otherwise) return;
    lower_statement(statement->otherwise);
    place(end);
}

// The test is at the bottom, so that each time round costs one jump.
static void lower_loop(Statement *loop) {
    int top = new_label(), test = new_label();
    if (!loop->tests_last) jump(test);
    place(top);
    lower_statement(loop->body);
    place(loop->label);
    if (loop->step) lower_expression(loop->step);
    live_temporaries = 0;
    place(test);
    if (loop->value) lower_branch(loop->value, 1, top);
    else jump(top);
    place(loop->end_label);
}

static void lower_switch(Statement *statement) {
    Operand *value = lower_expression(statement->value);
    for (Label *label = statement->cases; label; label = label->next)
        branch(EQUAL, long_type, value, immediate(label->value), label->number);
    jump(statement->label ? statement->label : statement->end_label);
    lower_statement(statement->body);
    place(statement->end_label);
}

static void lower_statement(Statement *statement) {
    Node *value = statement->value;
    live_temporaries = 0;
    switch (statement->kind) {
    case STATEMENT_BLOCK:
        for (Statement *item = statement->body; item; item = item->next) lower_statement(item);
        break;
    case STATEMENT_EXPRESSION: lower_expression(value); break;
    case STATEMENT_CLEAR: add(IR_CLEAR, value->type, lower_address(value), NULL); break;
    case STATEMENT_IF: lower_if(statement); break;
    case STATEMENT_LOOP: lower_loop(statement); break;
    case STATEMENT_SWITCH: lower_switch(statement); break;
    case STATEMENT_LABEL:
        place(statement->label);
        lower_statement(statement->body);
        break;
    case STATEMENT_GOTO: jump(statement->label); break;
    case STATEMENT_RETURN:
        add(IR_RETURN, NULL, value ? lower_expression(value) : immediate(0), NULL);
        break;
    }
    live_temporaries = 0;
}

// Reaching the end of main returns 0, and it does no harm in any other function.
static Code *lower(Function *function) {
    code = NEW(Code);
    code->end = &code->first;
    lower_statement(function->body);
    add(IR_RETURN, NULL, immediate(0), NULL);
    return code;
}
