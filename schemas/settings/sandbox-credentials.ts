import * as z from 'zod/mini';
import { about, options, withFacts, type Schema } from '../facts';
import {
  documentedIn,
  fieldsOf,
  filled,
  lenient,
  matching,
  NOT_FROM_REPOSITORY,
  OFF,
  oneOf,
  optional,
  OWN_FILES,
  policyBlock,
  policyList,
  tag,
  texts,
  toggle,
} from './fields';

function hasCapturingGroup(source: string): boolean {
  try {
    // The empty alternative matches at once, and the match has a slot for each group.
    return (new RegExp(`|${source}`).exec('')?.length ?? 0) > 1;
  } catch {
    return false;
  }
}

const VARIABLE_NAME = /^[A-Za-z_]\w*$/;

const variable = (help: string) => about(matching(VARIABLE_NAME, 'must be the name of an environment variable'), help);

const filePath = (path: Schema<string>) => about(path, 'Where the secret is, written as in `filesystem`.');

const maskFields = (pattern: Schema<string>, claims: Schema<string[]>) => ({
  extract: about(pattern, 'A regular expression whose first group is the secret. The text around it stays readable.'),
  onExtractNoMatch: oneOf(
    'What happens when nothing is found to mask.',
    {
      warn: 'Commands see the real text, after a warning.',
      deny: 'Commands do not see it at all.',
      error: 'The sandbox does not start.',
    },
    { default: 'warn' },
  ),
  decode: oneOf('Makes the stand-in look like the secret, for programs that take it apart.', {
    jwt: 'A JSON Web Token.',
  }),
  maskClaims: about(claims, 'With `decode`: the claims to mask, in place of the whole token.'),
  injectHosts: texts('The hosts that get the real secret. Without it, every allowed host does.'),
});

const maskDuplicates = () => toggle('Also masks copies of the secret elsewhere in the file.', OFF);

const denyEntry = <Shape extends Record<string, Schema>, More extends Record<string, Schema>>(
  shape: Shape,
  more: More,
) => {
  const unused = { ...maskFields(z.string(), z.array(z.string())), ...more };
  Object.values(unused).forEach(lenient);
  return z.object({ ...shape, mode: tag('deny', 'Commands do not see the secret.'), ...optional(unused) });
};

const maskEntry = <Shape extends Record<string, Schema>>(shape: Shape) => ({
  ...shape,
  mode: tag('mask', 'Commands see a stand-in, which the proxy swaps for the secret on its way out.', {
    valueScopes: { mask: OWN_FILES },
  }),
  ...optional(
    maskFields(
      z.string().check(z.refine(hasCapturingGroup, 'must be a regular expression with a capturing group')),
      z.array(filled()).check(z.minLength(1)),
    ),
  ),
});

const claimsNeedDecode = () =>
  z.refine<{ maskClaims?: unknown; decode?: unknown }>(({ maskClaims, decode }) => !maskClaims || !!decode, {
    path: ['maskClaims'],
    error: 'must be used with `decode`',
  });

/** A secret that a managed file cannot mask as written is hidden altogether, as long as `key` says which it is. */
const hiddenWhenBad = <S extends Schema>(entry: S, key: string, pattern: RegExp) =>
  withFacts(entry, {
    salvage(bad) {
      const { [key]: secret, mode } = fieldsOf(bad);
      return mode === 'mask' && typeof secret === 'string' && pattern.test(secret)
        ? { [key]: secret, mode: 'deny' }
        : undefined;
    },
  });

const file = () =>
  z.discriminatedUnion('mode', [
    denyEntry({ path: filePath(filled()) }, { maskDuplicates: maskDuplicates() }),
    z
      .object({
        ...maskEntry({ path: filePath(matching(/[^/]$/, 'must be the path of a single file')) }),
        ...optional({ maskDuplicates: maskDuplicates() }),
      })
      .check(claimsNeedDecode()),
  ]);

const named = () => ({ name: variable('The variable that holds the secret.') });

const environmentVariable = () =>
  z.discriminatedUnion('mode', [
    denyEntry(named(), {}),
    z.object(maskEntry(named())).check(
      claimsNeedDecode(),
      z.refine(({ decode, extract }) => !decode || !extract, {
        path: ['extract'],
        error: 'must be left out beside `decode`',
      }),
      z.refine(({ decode, onExtractNoMatch = 'warn' }) => !decode || onExtractNoMatch === 'warn', {
        path: ['onExtractNoMatch'],
        error: 'must be `warn` beside `decode`',
      }),
    ),
  ]);

const awsPairs = () =>
  policyList(
    z.object({
      accessKeyIdVar: variable('The masked variable with the access key id.'),
      secretAccessKeyVar: variable('The masked variable with the secret access key.'),
      ...optional({ sessionTokenVar: variable('The masked variable with the session token.') }),
    }),
  ).check(
    z.refine((pairs) => {
      const names = pairs.flatMap((pair) => Object.values(pair));
      return new Set(names).size === names.length;
    }, 'must be a list that names each variable only once'),
  );

const unsignable = (requests: string) =>
  oneOf(
    `What becomes of ${requests}.`,
    { deny: 'The proxy refuses them.', passthrough: 'They go out signed with the stand-in, and AWS refuses them.' },
    { default: 'deny', failsTo: 'deny' },
  );

export const credentials = () =>
  policyBlock(options, {
    preset: oneOf(
      'Whether the usual stores of secrets, such as `~/.ssh` and `~/.aws`, are hidden.',
      { standard: 'They are hidden.', none: 'Only what you list is hidden.' },
      { default: 'standard', valueScopes: { none: OWN_FILES }, failsTo: 'standard' },
    ),
    ...documentedIn('sandbox.credentials', {
      files: about(policyList(hiddenWhenBad(file(), 'path', /./)), 'Files and folders that hold secrets.', {
        failsTo: [],
        sparedByBlock: true,
      }),
      envVars: about(
        policyList(hiddenWhenBad(environmentVariable(), 'name', VARIABLE_NAME)),
        'Environment variables that hold secrets.',
        {
          failsTo: [],
          sparedByBlock: true,
        },
      ),
      allowPlaintextInject: toggle('Swaps masked secrets into plain HTTP too, where anyone on the way can read them.', {
        ...OFF,
        ...NOT_FROM_REPOSITORY,
        failsTo: false,
      }),
      awsPairs: about(
        awsPairs(),
        'Masked variables with unusual names that make up one AWS credential, for the proxy to sign requests with.',
        NOT_FROM_REPOSITORY,
      ),
      sigv4: about(
        policyBlock(options, {
          streaming: unsignable('chunked uploads'),
          presigned: unsignable('presigned URLs'),
          sigv4a: unsignable('requests with SigV4A signatures'),
        }),
        'AWS requests that the proxy cannot sign anew.',
        NOT_FROM_REPOSITORY,
      ),
    }),
  });
