import { parseSync, type Declaration, type TSSignature, type TSType } from 'oxc-parser';

/** `settings` are paths, as in `sandbox.network.allowedDomains`; `[]` is an item and `*` any key. */
export type NameKind = 'settings' | 'tools' | 'events';

/** The names that the text of the Agent SDK's `sdk.d.ts` declares. Undefined where that release publishes no list. */
export function declaredNames(text: string): Record<NameKind, string[] | undefined> {
  const declarations = parseSync('sdk.d.ts', text).program.body.flatMap((statement) =>
    statement.type === 'ExportNamedDeclaration' ? (statement.declaration ?? []) : [],
  );
  const settings = declarations.find((each) => each.type === 'TSInterfaceDeclaration' && each.id.name === 'Settings');
  return {
    settings: settings?.type === 'TSInterfaceDeclaration' ? pathsOfMembers(settings.body.body, '') : undefined,
    tools: listNamed('BUILTIN_TOOL_NAMES', declarations),
    events: listNamed('HOOK_EVENTS', declarations),
  };
}

function listNamed(name: string, declarations: readonly Declaration[]): string[] | undefined {
  const type = declarations
    .flatMap((each) => (each.type === 'VariableDeclaration' ? each.declarations : []))
    .find(({ id }) => id.type === 'Identifier' && id.name === name)?.id.typeAnnotation?.typeAnnotation;
  if (type?.type !== 'TSTypeOperator' || type.typeAnnotation.type !== 'TSTupleType') return undefined;
  return type.typeAnnotation.elementTypes.flatMap((element) =>
    element.type === 'TSLiteralType' && element.literal.type === 'Literal' ? String(element.literal.value) : [],
  );
}

function pathsOfMembers(members: readonly TSSignature[], prefix: string): string[] {
  return members.flatMap((member) => {
    if (member.type === 'TSIndexSignature') return pathsBelow(member.typeAnnotation.typeAnnotation, `${prefix}*`);
    if (member.type !== 'TSPropertySignature' || !member.typeAnnotation) return [];
    const { key } = member;
    const path = prefix + ('name' in key ? key.name : 'value' in key && key.value);
    return [path, ...pathsBelow(member.typeAnnotation.typeAnnotation, path)];
  });
}

function pathsBelow(type: TSType, path: string): string[] {
  switch (type.type) {
    case 'TSTypeLiteral':
      return pathsOfMembers(type.members, `${path}.`);
    case 'TSArrayType':
      return pathsBelow(type.elementType, `${path}[]`);
    case 'TSParenthesizedType':
      return pathsBelow(type.typeAnnotation, path);
    case 'TSUnionType':
    case 'TSIntersectionType':
      return type.types.flatMap((each) => pathsBelow(each, path));
    default:
      return [];
  }
}
