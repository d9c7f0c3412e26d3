import * as z from 'zod/mini';
import { about, options, withFacts, type Facts, type Schema } from '../facts';
import {
  documentedIn,
  fieldsOf,
  LENIENT,
  lenient,
  MANAGED_ONLY,
  NOT_FROM_REPOSITORY,
  OFF,
  oneOf,
  oneOrMore,
  optional,
  policyBlock,
  policyTexts,
  text,
  toggle,
} from './fields';

const pathRule = <Shape extends Record<string, Schema>>(more: Shape) =>
  z.union([z.string(), z.strictObject({ path: about(oneOrMore(), 'One path or several.'), ...optional(more) })]);

const access = () =>
  oneOf('Narrows the rule, which otherwise covers reading and writing.', { write: 'Only writing is covered.' });

/** None where the rule's `path` cannot be read. */
function pathsOf(rule: unknown): string[] {
  const paths = [typeof rule === 'string' ? rule : fieldsOf(rule).path].flat();
  return paths.every((path) => typeof path === 'string') ? paths : [];
}

const namesNoPath = (rule: unknown) => pathsOf(rule).length === 0;

/** The lists in which a deny rule puts its paths. */
function closes(rule: unknown): Record<string, string[]> {
  const paths = pathsOf(rule);
  if (paths.length === 0) return {};
  return fieldsOf(rule).access === 'write' ? { denyWrite: paths } : { denyWrite: paths, denyRead: paths, deny: paths };
}

/** A bad rule closes its paths altogether. One without a path costs the file. */
const denyRules = () =>
  z.array(
    withFacts(pathRule({ access: access() }), {
      ...LENIENT,
      fatalWhen: namesNoPath,
      salvage: (rule) => (namesNoPath(rule) ? undefined : { path: fieldsOf(rule).path }),
    }),
  );

const askRule = () =>
  pathRule({
    access: access(),
    reason: text('Shown in the prompt, unless the rule comes from a project.'),
    yesLasts: oneOf('Keeps your approval from being saved.', { session: 'It ends with the session.' }),
  });

/** A bad ask rule turns into a deny rule. */
const asDenial = (rule: unknown) => (namesNoPath(rule) ? undefined : { deny: { path: fieldsOf(rule).path } });

const ASK: Facts = {
  ...LENIENT,
  salvage: (rule) => asDenial(rule) ?? [],
  shorthand: {
    adds: (rule) => closes(fieldsOf(rule).deny ?? rule),
    keeps: (rule) => pathsOf(rule).map((path) => ({ ...(typeof rule === 'object' && rule), path })),
  },
};

const GRANT: Facts = { withheld: { by: ['denyRead', 'denyWrite', 'deny', 'ask'], inAnyScope: true } };

export const filesystem = () =>
  policyBlock(options, {
    ...documentedIn('sandbox.filesystem', {
      allowWrite: policyTexts('Paths that commands may write to, beside the working directories.', GRANT),
      denyWrite: policyTexts('Paths that commands may not write to.'),
      denyRead: policyTexts('Paths that commands may not read.'),
      allowRead: policyTexts('Paths inside those of `denyRead` that commands may read after all.', GRANT),
      allowManagedReadPathsOnly: toggle('Counts only the `allowRead` entries of managed settings.', {
        ...OFF,
        ...MANAGED_ONLY,
        failsTo: true,
      }),
      disabled: toggle('Lifts every limit on files, and keeps those on the network.', {
        ...OFF,
        ...NOT_FROM_REPOSITORY,
        failsTo: false,
      }),
    }),
    allow: about(z.array(lenient(pathRule({}))), 'Paths that commands may write to, as in `allowWrite`.', {
      ...LENIENT,
      ...GRANT,
      shorthand: { adds: (rule) => ({ allowWrite: pathsOf(rule) }) },
    }),
    deny: about(denyRules(), 'Paths that commands may neither read nor write.', { shorthand: { adds: closes } }),
    ask: about(
      z.union([z.array(withFacts(askRule(), { ...LENIENT, salvage: asDenial })), askRule()]),
      'Paths that stay closed until you approve them in a prompt.',
      ASK,
    ),
  });
