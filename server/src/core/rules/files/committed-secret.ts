import type { ConfigDocument } from '../../documents/document';
import { isTracked, repositoryAt } from '../../effective/repository';
import { gitignoreEntries, lastMatch } from '../../permissions/matchers/gitignore';
import { factsAt, isString, lineage, type StringSite } from '../../shape/site';
import { sourceSpan } from '../../syntax/strings';
import { textOf, type Host } from '../../text/host';
import { afterBom } from '../../text/lines';
import { ancestors, below, dirname, isWithin, join } from '../../text/paths';
import { allMatches } from '../../text/search';
import { findSecrets, isSecretEntry, issuedTokens } from '../../text/secrets';
import { slice, span, type Span } from '../../text/span';
import type { Rule } from '../rule';

const example = (token: string) => ({
  '.mcp.json': {
    mcpServers: { docs: { type: 'http', url: 'https://example.com/mcp', headers: { 'X-Api-Key': token } } },
  },
});

export const committedSecret: Rule = {
  code: 'committed-secret',
  severity: 'warning',
  explanation:
    'A token or a password stands in a file that is meant to be committed, where everyone with the repository can read it. In an MCP file write `${NAME}`, which takes the value from the environment. Variables of your own go in `.claude/settings.local.json`.',
  wrong: example('9fK2mQ7vLp4Zr8Tw3Nc6'),
  right: example('${DOCS_KEY}'),
  *check(document, { host }) {
    const secrets = secretsIn(document);
    if (secrets.length === 0 || !isShared(host, document)) return;
    const { kind } = document.place;
    const cure =
      kind === 'mcp' || kind === 'plugin-mcp'
        ? 'Write `${NAME}` to take it from the environment'
        : 'Keep it in the environment or in an uncommitted `.claude/settings.local.json`';
    for (const at of secrets) {
      yield { span: at, message: `This looks like a secret, and everyone with the repository can read it. ${cure}.` };
    }
  },
};

/** In prose, only a token with its issuer's prefix counts. */
function secretsIn({ text, allSites, facts }: ConfigDocument): Span[] {
  const found =
    facts.format === 'json'
      ? allSites
          .filter(isString)
          .flatMap((site) => secretsInString(site).map((part) => sourceSpan(text, site.node, part)))
      : tokensInProse(text);
  return found.filter((at) => looksReal(slice(text, at)));
}

/** Every secret that looks real has a digit. Few long words do, and those are several times quicker to look for. */
const LONG_WORD_WITH_DIGIT = /\d(?:[\w-]{9}|(?<=[\w-]{10}))[\w.-]*(?<=([\w.-]+))/g;

const tokensInProse = (text: string): Span[] =>
  allMatches(text, LONG_WORD_WITH_DIGIT).flatMap(({ index, 0: tail, 1: word = '' }) => {
    const start = index + tail.length - word.length;
    return issuedTokens(word).map((token) => span(start + token.start, start + token.end));
  });

function secretsInString(site: StringSite): Span[] {
  const { value } = site.node;
  if (!/\d/.test(value)) return [];
  if (isSecretEntry(site.key?.value ?? flagBefore(site), value))
    return [span(value.lastIndexOf(' ') + 1, value.length)];
  const isFreeText = site.parent?.key?.value !== 'env' && !lineage(site).some((each) => factsAt(each).subject);
  return isFreeText ? issuedTokens(value) : findSecrets(value).map((secret) => secret.span);
}

function flagBefore({ parent, node }: StringSite): string {
  const items = parent?.key?.value === 'args' && parent.node.kind === 'array' ? parent.node.items : [];
  const before = items[items.indexOf(node) - 1];
  return before?.kind === 'string' && before.value.startsWith('-') ? before.value : '';
}

const PLACEHOLDER = /example|sample|dummy|fake|your|change_?me|replace|placeholder|here$|(.)\1{4}|12345|abcde|\.\.\./i;

const looksReal = (secret: string) =>
  /^[^\s$<{]{12,}$/.test(secret) &&
  /\d/.test(secret) &&
  /[a-z]/i.test(secret) &&
  !/^[./~]|^\w+:\/\//.test(secret) &&
  !PLACEHOLDER.test(secret);

function isShared(host: Host, { file, place: { scope } }: ConfigDocument): boolean {
  if (isTracked(host, file)) return true;
  const isInstalled = isWithin(host.places.userDir, file);
  return (scope === 'project' || scope === 'plugin') && !isInstalled && !isIgnored(host, file);
}

function isIgnored(host: Host, file: string): boolean {
  const top = repositoryAt(host, dirname(file))?.root;
  if (!top) return false;
  // From the top down, since the nearest file has the last word.
  const folders = ancestors(dirname(file))
    .filter((folder) => isWithin(top, folder))
    .toReversed();
  const entries = folders.flatMap((folder) => {
    const text = textOf(host, join(folder, '.gitignore')) ?? '';
    return gitignoreEntries(text.slice(afterBom(text)).split(/\r?\n/), below(top, folder));
  });
  return lastMatch(entries, below(top, file) ?? '') !== undefined;
}
