// An element's members come from its options' declarations and its features, which no analyser of
// class bodies can follow. So they are read from the compiler's types and from the running class.
import ts from 'typescript';
import { elements } from '../catalogue.js';
import { loadSource } from '../load-source.js';
import { firstLoadOf } from './first-load.js';

const LISTS = {
  fires: 'events',
  slot: 'slots',
  csspart: 'cssParts',
  cssprop: 'cssProperties',
  cssstate: 'cssStates',
};

const sourceOf = ({ module }) => `src/${module}.ts`;

function compile() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  return ts.createProgram(fileNames, options);
}

/** Events, slots, parts, CSS properties and states are tagged in the JSDoc of whatever makes them. */
function taggedIn(files) {
  const lists = Object.fromEntries(Object.values(LISTS).map((list) => [list, []]));
  const tags = files.flatMap(({ statements }) =>
    statements.flatMap(({ jsDoc = [] }) => jsDoc.flatMap((comment) => comment.tags ?? [])),
  );
  for (const { tagName, comment } of tags) {
    const list = LISTS[tagName.text];
    if (!list) continue;
    const [, name, description] = /^(\S*?) ?(?<![^ ])- (.*)/s.exec(comment);
    lists[list].push({
      name,
      description,
      ...(list === 'events' && { type: { text: 'CustomEvent' } }),
    });
  }
  return lists;
}

function typeReader(checker) {
  const { NoTruncation, UseSingleQuotesForStringLiteralType, InTypeAlias } = ts.TypeFormatFlags;
  function print(type) {
    const isWords = type.isUnion() && type.types.some((one) => one.isStringLiteral());
    const flags = NoTruncation | UseSingleQuotesForStringLiteralType | (isWords ? InTypeAlias : 0);
    const text = checker
      .typeToString(type, undefined, flags)
      .replace(/Partial<Record<.{80,}, string>>/, 'Record<string, string>')
      .replace(/^OptionsOf<.*>/, 'object')
      .replace(/<Types>/g, '');
    return { text };
  }
  return (symbol) => {
    const type = checker.getTypeOfSymbol(symbol);
    const [declaration] = symbol.declarations;
    if (!ts.isMethodDeclaration(declaration) && !ts.isMethodSignature(declaration)) {
      const isGetter =
        symbol.flags & ts.SymbolFlags.GetAccessor && !(symbol.flags & ts.SymbolFlags.SetAccessor);
      const isReadonly =
        (ts.isPropertyDeclaration(declaration) || ts.isPropertySignature(declaration)) &&
        ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Readonly;
      return {
        kind: 'field',
        type: print(type),
        ...((isGetter || isReadonly) && { readonly: true }),
      };
    }
    const [signature] = type.getCallSignatures();
    const parameters = signature.parameters.map((parameter) => ({
      name: parameter.name,
      ...(checker.isOptionalParameter(parameter.valueDeclaration) && { optional: true }),
      type: print(checker.getTypeOfSymbol(parameter)),
    }));
    return { kind: 'method', parameters, return: { type: print(signature.getReturnType()) } };
  };
}

/** What the running class says of a property: its attribute, and its option's declaration. */
function declared(name, { attribute = name, reflect, option, type } = { attribute: false }) {
  const usual = type === Boolean ? false : option?.default;
  const isShown = ['boolean', 'number', 'string'].includes(typeof usual) && usual !== '';
  return {
    ...(attribute && { attribute }),
    ...(reflect && { reflects: true }),
    ...(isShown && { default: typeof usual === 'string' ? `'${usual}'` : String(usual) }),
  };
}

/** What the builder and Storybook need to choose a control. JSON has no infinity. */
function limitsOf({ kind, choices, least, most } = {}) {
  return kind && { kind, choices, least, most: most < Infinity ? most : undefined };
}

async function describe(element, program) {
  const checker = program.getTypeChecker();
  const descriptionOf = (symbol) =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(element)));
  const classSymbol = checker.tryGetMemberInModuleExports(element.className, module);
  const { [element.className]: elementClass } = await loadSource(sourceOf(element));
  elementClass.finalize();
  const properties = elementClass.elementProperties;

  const isOurs = (symbol) =>
    symbol.declarations?.some((one) => !one.getSourceFile().fileName.includes('node_modules')) &&
    !/^#|^__#|EventListener$|Callback$|^requestUpdate$/.test(symbol.name) &&
    !(ts.getCombinedModifierFlags(symbol.declarations[0]) & ts.ModifierFlags.Protected);
  const members = checker
    .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(classSymbol))
    .filter(isOurs)
    .map((symbol) => ({
      name: symbol.name,
      description: descriptionOf(symbol),
      ...typeReader(checker)(symbol),
      ...declared(symbol.name, properties.get(symbol.name)),
    }));
  const undescribed = members.find(({ description }) => !description);
  if (undescribed) throw Error(`${element.className}.${undescribed.name} needs a JSDoc comment.`);

  // An element's own options come before those that it shares.
  const order = [...properties.keys()];
  const ownFirst = (name) =>
    (order.indexOf(name) + order.length - order.indexOf(element.id ? 'seed' : order[2])) %
    order.length;
  const attributes = members
    .filter((member) => member.attribute)
    .sort((one, other) => ownFirst(one.name) - ownFirst(other.name))
    .map(({ attribute, name, type, description, default: value }) => ({
      name: attribute,
      fieldName: name,
      type,
      description,
      default: value,
      option: limitsOf(properties.get(name).option),
    }));
  const files = (await firstLoadOf(element)).map((path) => program.getSourceFile(path));
  return {
    kind: 'class',
    name: element.className,
    tagName: element.tag,
    customElement: true,
    description: descriptionOf(classSymbol),
    superclass: { name: 'LitElement', package: 'lit' },
    attributes,
    members,
    ...taggedIn(files),
  };
}

export async function manifest() {
  const program = compile();
  const modules = [];
  for (const element of elements) {
    const path = `lib/tags/${element.tag}.js`;
    const declaration = { name: element.className, module: path };
    modules.push({
      kind: 'javascript-module',
      path,
      declarations: [await describe(element, program)],
      exports: [
        { kind: 'js', name: element.className, declaration },
        { kind: 'custom-element-definition', name: element.tag, declaration },
      ],
    });
  }
  return { schemaVersion: '2.1.0', readme: 'README.md', modules };
}
