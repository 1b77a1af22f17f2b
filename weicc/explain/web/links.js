// From one item to its counterparts in every stage. An item is a kind and a position, such as
// "node 12". The tree is the hub: tokens lead to nodes, and code knows the node it was made for.

const tokensOfWord = positionsByValue(tokens.first_word);
const irOfNode = positionsByValue(ir.node);
const assemblyOfNode = positionsByValue(assembly.node);
const assemblyOfIr = positionsByValue(assembly.instruction);
const barsOfValue = positionsByValue(bars.value);
const valuesOfVariable = positionsByValue(values.variable);
const macroOfToken = new Map(
  data.macros.flatMap((use, at) => range(use.first_token, use.last_token + 1).map((t) => [t, at])),
);

function nothing() {
  return { word: [], token: [], macro: [], node: [], ir: [], bar: [], assembly: [] };
}

function ofTokens(first, last) {
  const token = first === NONE ? [] : range(first, last + 1);
  const words = token.flatMap((each) => range(tokens.first_word[each], tokens.last_word[each] + 1));
  const macros = token
    .filter((each) => macroOfToken.has(each))
    .map((each) => macroOfToken.get(each));
  return { ...nothing(), token, word: [...new Set(words)], macro: [...new Set(macros)] };
}

function ofNodeAlone(node) {
  if (node === NONE) return nothing();
  return { ...ofTokens(nodes.first_token[node], nodes.last_token[node]), node: [node] };
}

function inOrder(positions) {
  return positions.sort((a, b) => a - b);
}

function codeOf(someNodes) {
  const own = inOrder(someNodes.flatMap(irOfNode));
  const bar = [...new Set(own.map((each) => ir.result[each]))].flatMap(barsOfValue);
  return { ir: own, bar, assembly: inOrder(someNodes.flatMap(assemblyOfNode)) };
}

function ofNode(node) {
  const subtree = range(node, nodes.end[node]);
  let code = codeOf(subtree);
  // A name or a number needs no code of its own: it is an operand in the code of what uses it.
  let user = node;
  while (!code.ir.length && !code.assembly.length && nodes.parent[user] !== NONE) {
    user = nodes.parent[user];
    if (/^(Block|Function|Loop|Switch)/.test(nodes.heading[user])) break;
    code = codeOf([user]);
  }
  const own = valuesOfVariable(nodes.variable[node]).flatMap(barsOfValue);
  return { ...ofNodeAlone(node), ...code, node: subtree, bar: own.length ? own : code.bar };
}

/** The smallest node that has all of these tokens. */
function ofSomeTokens(first, last) {
  let node = data.owners[first];
  while (node !== NONE && nodes.last_token[node] < last) node = nodes.parent[node];
  return node === NONE ? ofTokens(first, last) : ofNode(node);
}

function ofMacro(macro) {
  return ofSomeTokens(data.macros[macro].first_token, data.macros[macro].last_token);
}

function ofWord(word) {
  const [token] = tokensOfWord(word);
  if (token === undefined) return { ...nothing(), word: [word] };
  const macro = macroOfToken.get(token);
  const namesMacro = macro !== undefined && word === data.macros[macro].word;
  return namesMacro ? ofMacro(macro) : ofSomeTokens(token, token);
}

function ofIr(instruction) {
  const bar = barsOfValue(ir.result[instruction]);
  const code = { ir: [instruction], bar, assembly: assemblyOfIr(instruction) };
  return { ...ofNodeAlone(ir.node[instruction]), ...code };
}

function ofBar(bar) {
  const value = bars.value[bar];
  const [users, variable] = [values.users[value], values.variable[value]];
  const writer = users.find((each) => ir.result[each] === value);
  const node = variable === NONE ? (ir.node[writer] ?? NONE) : nodes.variable.indexOf(variable);
  const code = { ir: users, bar: barsOfValue(value), assembly: users.flatMap(assemblyOfIr) };
  return { ...ofNodeAlone(node), ...code };
}

function ofAssembly(line) {
  if (assembly.instruction[line] !== NONE) return ofIr(assembly.instruction[line]);
  const node = assembly.node[line];
  const siblings = assemblyOfNode(node).filter((each) => assembly.instruction[each] === NONE);
  return { ...ofNodeAlone(node), assembly: node === NONE ? [line] : siblings };
}

const FINDERS = {
  word: ofWord,
  token: (token) => ofSomeTokens(token, token),
  macro: ofMacro,
  node: ofNode,
  ir: ofIr,
  bar: ofBar,
  assembly: ofAssembly,
};

function parseItem(item) {
  const [kind, position] = item.split(" ");
  return [kind, Number(position)];
}

/** For each kind of item, the positions of those that belong with this one. */
function counterparts(item) {
  const [kind, position] = parseItem(item);
  return FINDERS[kind](position);
}
