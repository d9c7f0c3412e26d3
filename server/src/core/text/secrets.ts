import { once } from '#schemas/facts';
import { allMatches } from './search';
import { applyEdits, span, type Span } from './span';

export const MASK = '••••';

export interface Secret {
  readonly span: Span;
  /** Whether its form alone proves it, as opposed to the name that it goes by. */
  readonly certain: boolean;
}

/** Tokens that their issuers mark with a prefix. */
const ISSUED_TOKEN = new RegExp(
  String.raw`(?<![A-Za-z0-9])(?:${[
    String.raw`sk-(?:ant|proj|or|svcacct)-[\w-]{16,}|sk-[A-Za-z0-9]{20,}|[sr]k_(?:live|test)_\w{16,}`,
    String.raw`gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}`,
    String.raw`xox[abeprs]-[\w-]{10,}|xapp-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}`,
    String.raw`(?:npm|hf|ntn|sbp|figd|lin_api|sntry[su]|dop_v1|gsk)_[A-Za-z0-9][\w-]{24,}|(?:pplx|tvly|ctx7sk|xai)-[\w-]{24,}`,
    String.raw`(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}`,
  ].join('|')})`,
  'g',
);

const SECRET_WORD = String.raw`(?:token|secret|passw(?:or)?d|passphrase|[_-]pass|pwd|credentials?|(?:api|access|secret|private|license)[_-]?key|[_-]key|[_-]pat|authorization|[_-]auth|cookie|signature|[_-]dsn)`;
const SECRET_NAME = new RegExp(`${SECRET_WORD}$|^(?:key|auth|pass)$`, 'i');
/** Such as `GH_TOKEN_WORK` or a vendor's own header. As `TOKEN_FILE` has the same form, the value must look the part too. */
const QUALIFIED_NAME = String.raw`(?:(?:token|secret|password|api_key)_\w{1,40}|\bx-[\w-]{1,40})`;
const OPAQUE = String.raw`(?=[\w+=-]{0,200}\d)(?=[\w+=-]{0,200}[a-z])[\w+=-]{16}[\w+/=.-]*`;
const QUALIFIED_ENTRY = new RegExp(`${QUALIFIED_NAME}=${OPAQUE}$`, 'i');
const GETS = String.raw`\\?["']?[ \t]*[=:][ \t]*\\?["']?`;
const VALUE = String.raw`(?:(?:Bearer|Basic|token|ApiKey) +)?(?<secret>(?<=\\")[^"\\\r\n]{1,4096}|(?<=")(?:[^"\\\r\n]|\\.){1,4096}|(?<=')[^'\r\n]{1,4096}|[^\s"'\\&,;)]+)`;

/** Places that hold a secret whatever it looks like. Each is costly to compile, so it waits for a text with its clue. */
const SECRET_PLACES = (
  [
    [/[=:]/, String.raw`(?:${SECRET_WORD}|[?&](?:key|sig|auth))${GETS}${VALUE}`],
    [/[=:]/, String.raw`${QUALIFIED_NAME}${GETS}(?<secret>${OPAQUE})`],
    [/pass/i, String.raw`(?:password|passphrase): (?<=\n[ \t]{0,40}\w{1,60}: )(?<secret>\w[^\r\n#]{0,200})`],
    [/;/, String.raw`;(?<=cookie\\?["']?:[^\r\n]{1,400}) ?[\w.-]{1,100}=(?<secret>[^\s"'\\;)]+)`],
    [/--/, String.raw`-(?=-)[\w-]{0,40}?${SECRET_WORD}(?:[ \t]+\\?["']?|",\s*")(?!-)${VALUE}`],
    [/Bearer|Basic/i, String.raw`\b(?:Bearer|Basic) +(?<secret>(?=[\w.~+/-]{0,200}\d)[\w.~+/=-]{8,})`],
    [/@/, String.raw`://[^\s/:@"']{0,200}:(?<secret>[^\s/"']{1,200})@`],
    [/@/, String.raw`://(?<secret>[\w-]{20,200})@`],
    [
      /hooks|zapier/i,
      String.raw`(?:hooks\.slack\.com/services/\w+/\w+|/api/webhooks/\d+|mcp\.zapier\.com/api/mcp/s)/(?<secret>[\w=-]+)`,
    ],
    [/KEY-/i, String.raw`PRIVATE KEY-----(?<!END [A-Z ]{0,20}PRIVATE KEY-----)(?<secret>[^"-]{1,8192})`],
    [
      / -p/i,
      String.raw`\b(?:(?:mysql|mariadb)\w{0,8}(?: [^\s"]{1,100}){0,8}? -p|(?:sshpass|docker login)(?: [^\s"]{1,100}){0,8}? -p ?)["']?${VALUE}`,
    ],
    [/-u/i, String.raw`[\s"](?:-u|--user)(?: +["']?|",\s*")[^\s:"']{1,200}:(?<secret>[^\s"')]+)`],
  ] as const
).map(([clue, source]) => ({ clue, place: once(() => new RegExp(source, 'dgi')) }));

/** Most texts, such as names and keys, have no clue at all. */
const ANY_CLUE = new RegExp(SECRET_PLACES.map(({ clue }) => clue.source).join('|'), 'i');

/** A variable, a wildcard or a switch, none of which gives anything away. */
const STAND_IN =
  /^(?:(?:Bearer|Basic|token) +)?(?:[%<{[\u2022]|\*(?!\w)|\$(?:[({]|\w*(?:$|[\s/:\\"'])))|^(?:true|false|null|Bearer|Basic|\d{1,3})$/i;

export const issuedTokens = (text: string): Span[] =>
  allMatches(text, ISSUED_TOKEN).map(({ index, 0: token }) => span(index, index + token.length));

/** In the order of the text, without overlaps. */
export function findSecrets(text: string): Secret[] {
  const issued = issuedTokens(text).map((token) => ({ span: token, certain: true }));
  if (!ANY_CLUE.test(text)) return issued;
  const matches = SECRET_PLACES.flatMap(({ clue, place }) => (clue.test(text) ? allMatches(text, place()) : []));
  const placed = matches.flatMap(({ groups, indices }) => {
    const at = indices?.groups?.secret;
    return at && !STAND_IN.test(groups?.secret ?? '') ? [{ span: span(...at), certain: false }] : [];
  });
  const secrets: Secret[] = [];
  for (const next of [...issued, ...placed].toSorted((a, b) => a.span.start - b.span.start)) {
    const last = secrets.at(-1);
    if (!last || next.span.start >= last.span.end) secrets.push(next);
    else {
      const whole = span(last.span.start, Math.max(last.span.end, next.span.end));
      secrets[secrets.length - 1] = { span: whole, certain: last.certain || next.certain };
    }
  }
  return secrets;
}

export const maskSecrets = (text: string): string =>
  applyEdits(
    text,
    findSecrets(text).map((secret) => ({ span: secret.span, text: MASK })),
  );

const PRIVATE_KEY = /^-----BEGIN [A-Z ]*PRIVATE KEY-----[\w+/=\r\n]+-----END [A-Z ]*PRIVATE KEY-----\s*$/;

/** Whether a variable, a header or a flag of this name holds a secret in `value`. */
export const isSecretEntry = (name: string, value: string): boolean =>
  name !== '' && SECRET_NAME.test(name)
    ? value !== '' && !STAND_IN.test(value)
    : PRIVATE_KEY.test(value) || QUALIFIED_ENTRY.test(`${name}=${value}`);

/** `name` is the key or the flag that the string goes by. */
function maskString(value: string, name = ''): string {
  if (isSecretEntry(name, value)) return MASK;
  return name === '-u' || name === '--user' ? value.replace(/:.+/, `:${MASK}`) : maskSecrets(value);
}

/** A plain value with the secrets masked in all of its strings. `name` is the key or the flag that it goes by. */
export function maskValue(value: unknown, name = ''): unknown {
  if (typeof value === 'string') return maskString(value, name);
  if (Array.isArray(value)) {
    const flagBefore = (index: number) => /^-.*/.exec(String(value[index - 1]))?.[0];
    return value.map((item, index) => maskValue(item, flagBefore(index)));
  }
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, maskValue(each, key)]));
}

/** Whether `maskValue` would hide any of it. */
export const holdsSecret = (value: unknown, key?: string): boolean =>
  JSON.stringify(maskValue(value, key)) !== JSON.stringify(value);
