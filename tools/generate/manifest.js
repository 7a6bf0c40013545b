import { readdirSync, readFileSync } from 'node:fs';
import { create, ts as analyzerTs } from '@custom-elements-manifest/analyzer';
import ts from 'typescript';
import { elements } from '../catalogue.js';
import { loadSource } from '../load-source.js';

/** The analyzer reads the classes' JSDoc, members and inheritance. */
function analyze() {
  const bases = readdirSync('src', { recursive: true })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.ts') && /abstract class/.test(readFileSync(path, 'utf8')))
    .sort();
  const paths = [...bases, ...elements.map(sourceOf)];
  const modules = paths.map((path) =>
    analyzerTs.createSourceFile(
      path,
      readFileSync(path, 'utf8'),
      analyzerTs.ScriptTarget.ES2022,
      true,
    ),
  );
  const { modules: found } = create({ modules, context: { dev: false } });
  return found.flatMap((module) => module.declarations).filter(({ kind }) => kind === 'class');
}

const sourceOf = ({ module }) => `src/${module}.ts`;

/** The analyzer copies types as written, `T['move']`; the compiler knows what they come to. */
function memberInspector() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const flags =
    ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
  const print = (type) => {
    const isWords = type.isUnion() && type.types.some((one) => one.isStringLiteral());
    const text = checker.typeToString(
      type,
      undefined,
      flags | (isWords ? ts.TypeFormatFlags.InTypeAlias : 0),
    );
    return {
      text: text
        .replace(/Partial<Record<.{80,}, string>>/, 'Record<string, string>')
        .replace(/<Types>/g, ''),
    };
  };
  const symbolOf = (element, member) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(element)));
    const exported = checker.tryGetMemberInModuleExports(element.className, module);
    return checker.getDeclaredTypeOfSymbol(exported).getProperty(member.name);
  };
  // The analyzer lists an internal field after all if the constructor assigns it.
  const isInternal = (element, member) =>
    symbolOf(element, member).declarations.some((declaration) =>
      ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal'),
    );
  const resolveType = (element, member) => {
    const type = checker.getTypeOfSymbol(symbolOf(element, member));
    if (member.kind === 'field') return { type: print(type) };
    const [signature] = type.getCallSignatures();
    return {
      parameters: signature.parameters.map((parameter, index) => ({
        ...member.parameters[index],
        type: print(checker.getTypeOfSymbol(parameter)),
      })),
      return: { type: print(signature.getReturnType()) },
    };
  };
  return { isInternal, resolveType };
}

/** Defaults stand in the options' own declarations. */
async function optionDefaults(element) {
  const { folder, module } = element;
  const { ownSchema } = await loadSource(sourceOf(element));
  const { rules, schema } = await loadSource(
    folder ? `src/games/${folder}/rules.ts` : `src/${module}.ts`,
  );
  const { shellSchema } = await loadSource('src/shell/game-attributes.ts');
  return Object.fromEntries(
    Object.entries(folder ? { ...shellSchema, ...rules.options, ...ownSchema } : schema)
      .filter(([, option]) => typeof option.default !== 'object' && option.default !== '')
      .map(([name, { default: value }]) => [
        name,
        typeof value === 'string' ? `'${value}'` : String(value),
      ]),
  );
}

/** Attributes are made from the options' declarations, so only the running class knows them. */
async function declaredAttributes(element) {
  const { [element.className]: elementClass } = await loadSource(sourceOf(element));
  elementClass.finalize();
  return Object.fromEntries(
    [...elementClass.elementProperties].map(([name, { attribute, reflect }]) => [
      name,
      attribute === false
        ? {}
        : {
            attribute: typeof attribute === 'string' ? attribute : name,
            ...(reflect && { reflects: true }),
          },
    ]),
  );
}

const isPublic = (member) =>
  !member.static &&
  !/^#|EventListener$/.test(member.name) &&
  (member.privacy ?? 'public') === 'public';

const withoutOrigin = ({ inheritedFrom: _, ...rest }) => rest;

export async function manifest() {
  const classes = analyze();
  const { isInternal, resolveType } = memberInspector();
  const modules = [];
  for (const element of elements) {
    const lineage = [];
    for (let name = element.className, found; (found = classes.find((c) => c.name === name));) {
      lineage.push(found);
      name = found.superclass?.name;
    }
    if (lineage.at(-1).superclass?.name !== 'LitElement')
      throw Error(`A base class of ${element.className} was not found. Each must be abstract.`);
    const inherited = (list) => {
      const all = lineage.flatMap((declaration) => declaration[list] ?? []);
      return all
        .filter((item, index) => all.findIndex(({ name }) => name === item.name) === index)
        .map(withoutOrigin);
    };
    const defaults = await optionDefaults(element);
    const declared = await declaredAttributes(element);
    const members = inherited('members')
      .filter((member) => isPublic(member) && !isInternal(element, member))
      .map((member) => ({
        ...member,
        attribute: undefined,
        ...declared[member.name],
        ...resolveType(element, member),
        ...(member.name in defaults && { default: defaults[member.name] }),
      }));
    const undescribed = members.find(({ description }) => !description);
    if (undescribed)
      throw Error(`${element.className}.${undescribed.name} needs a JSDoc comment, or @internal.`);
    const attributes = members
      .filter((member) => member.attribute)
      .map(({ attribute, name, type, description, default: value }) => ({
        name: attribute,
        fieldName: name,
        type,
        description,
        default: value,
      }));
    const path = `dist/lib/tags/${element.tag}.js`;
    const declaration = { name: element.className, module: path };
    modules.push({
      kind: 'javascript-module',
      path,
      declarations: [
        {
          kind: 'class',
          name: element.className,
          tagName: element.tag,
          customElement: true,
          description: lineage[0].description,
          superclass: { name: 'LitElement', package: 'lit' },
          attributes,
          members,
          events: inherited('events').map((event) => ({ ...event, type: { text: 'CustomEvent' } })),
          ...Object.fromEntries(
            ['slots', 'cssParts', 'cssProperties', 'cssStates'].map((list) => [
              list,
              inherited(list),
            ]),
          ),
        },
      ],
      exports: [
        { kind: 'js', name: element.className, declaration },
        { kind: 'custom-element-definition', name: element.tag, declaration },
      ],
    });
  }
  return { schemaVersion: '2.1.0', readme: 'README.md', modules };
}
