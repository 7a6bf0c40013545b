// Finds the names of members that nothing outside one build can know, so that it may shorten them.
// As a worker thread, it posts those of src/.
import { isMainThread, parentPort, workerData } from 'node:worker_threads';
import ts from 'typescript';

/** Calls that share, store or send a value, or that read the names in it. */
const REVEALING =
  /^(pageWide|structuredClone|JSON\.stringify|Object\.(keys|entries))$|\b(put|postMessage)$/;

/** Where members are looked for. A game's own would save little, and take long to check. */
const SHELL = /\/(core|platform|runtime|element|features|kit|widgets)\//;

function nodesIn(root) {
  const nodes = [root];
  for (const node of nodes) ts.forEachChild(node, (child) => void nodes.push(child));
  return nodes;
}

const isOurs = (node) => !node.getSourceFile().isDeclarationFile;

/** The names of the members of these types, and of every type that they lead to. */
function namesReachedFrom(roots, checker) {
  const names = new Set();
  const types = new Set(roots);
  const add = (more = []) => more.forEach((type) => type && types.add(type));
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
  for (const type of types) {
    add([type.target, checker.getBaseConstraintOfType(type)]);
    add(type.types);
    add(type.aliasTypeArguments);
    if (type.objectFlags & ts.ObjectFlags.Reference) add(checker.getTypeArguments(type));
    // A type that is computed from parameters shows what it is made of only in its declaration.
    const declarations = (type.aliasSymbol ?? type.symbol)?.declarations ?? [];
    for (const alias of declarations.filter(isOurs).filter(ts.isTypeAliasDeclaration))
      add(nodesIn(alias).filter(ts.isTypeReferenceNode).map(checker.getTypeFromTypeNode));

    const isForeign = type.symbol?.declarations?.some((node) => !isOurs(node));
    const isInstance = type.target && type.target !== type;
    if (isForeign || isInstance || !(type.flags & ts.TypeFlags.Object)) continue;
    const members = type.getProperties().filter(({ name }) => !name.startsWith('#'));
    for (const { name } of members) names.add(name);
    add(members.map(typeOf));
    add(checker.getIndexInfosOfType(type).map((index) => index.type));
    for (const call of [...type.getCallSignatures(), ...type.getConstructSignatures()])
      add([call.getReturnType(), ...call.parameters.map(typeOf)]);
  }
  return names;
}

/** The types that an entry exports, and those of the values that are shared, stored or sent. */
function revealedTypes(files, checker) {
  const exported = files
    .filter(({ fileName }) => fileName.includes('/entries/'))
    .flatMap((file) => checker.getSymbolAtLocation(file) ?? [])
    .flatMap((module) => checker.getExportsOfModule(module))
    .map((one) => (one.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(one) : one))
    .flatMap((one) => [checker.getTypeOfSymbol(one), checker.getDeclaredTypeOfSymbol(one)]);
  const passed = files
    .flatMap(nodesIn)
    .filter((node) => ts.isCallExpression(node) && REVEALING.test(node.expression.getText()))
    .flatMap((call) => [call, ...call.arguments])
    .map(checker.getTypeAtLocation);
  return [...exported, ...passed];
}

/** Whether a member belongs to a class, or to an interface with behaviour. Plain data may be stored. */
function isOfLiveObject(member, checker) {
  const owner = ts.isParameter(member) ? member.parent.parent : member.parent;
  const behaves = (one) => {
    const type = checker.getTypeAtLocation(one).getNonNullableType();
    return type.getCallSignatures().length > 0 || type.symbol?.flags & ts.SymbolFlags.Class;
  };
  if (!isOurs(member) || !SHELL.test(member.getSourceFile().fileName)) return false;
  return ts.isClassLike(owner) || (ts.isInterfaceDeclaration(owner) && owner.members.some(behaves));
}

const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node)
    ? !ts.isObjectLiteralExpression(node.parent)
    : ts.isParameterPropertyDeclaration(node, node.parent);

/** The name of the property that a node declares, reads or writes, if it does. */
function propertyIn(node) {
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
    return (node.propertyName ?? node.name).text;
  const isUse = ts.isPropertyAccessExpression(node) || ts.isObjectLiteralElement(node);
  return isUse || isMember(node) ? node.name?.text : undefined;
}

/** The declarations of that property. There are none if the compiler does not know it. */
function declarationsOf(node, name, checker) {
  if (isMember(node)) return [node];
  const holder = ts.isObjectLiteralElement(node)
    ? checker.getContextualType(node.parent)
    : checker.getTypeAtLocation(ts.isBindingElement(node) ? node.parent : node.expression);
  return holder?.getNonNullableType().getProperty(name)?.declarations ?? [];
}

/**
 * A name is `internal` if no revealed type leads to it, no library declares it, and each use of it
 * is of a live object's member. `all` has every property's name.
 */
export function namesIn(program) {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOurs);
  const nodes = program.getSourceFiles().flatMap(nodesIn);
  const usesByName = new Map();
  for (const node of nodes) {
    const name = propertyIn(node);
    if (name && !usesByName.get(name)?.push(node)) usesByName.set(name, [node]);
  }
  const revealed = namesReachedFrom(revealedTypes(files, checker), checker);
  const isLive = (declarations) =>
    declarations.length > 0 && declarations.every((one) => isOfLiveObject(one, checker));
  const internal = [...usesByName]
    .filter(([name, uses]) => /^\w+$/.test(name) && !revealed.has(name) && uses.every(isOurs))
    .filter(([, uses]) => isLive(uses.filter(isMember)))
    .filter(([name, uses]) => uses.every((use) => isLive(declarationsOf(use, name, checker))))
    .sort(([, one], [, other]) => other.length - one.length);
  return { internal: internal.map(([name]) => name), all: [...usesByName.keys()] };
}

if (!isMainThread && workerData === 'src') {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const host = Object.assign(ts.createCompilerHost(options), { jsDocParsingMode });
  parentPort.postMessage(namesIn(ts.createProgram(fileNames, options, host)));
}
