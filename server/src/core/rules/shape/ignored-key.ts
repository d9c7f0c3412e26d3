import { environmentVariables } from '#schemas/catalog/environment';
import type { SettingsScope } from '#schemas/facts';
import type { ConfigDocument } from '../../documents/document';
import { headSpan } from '../../documents/losses';
import { factsAt, isKept, isString, type Site } from '../../shape/site';
import type { Span } from '../../text/span';
import { code, listed } from '../../text/wording';
import { settings } from '../examples';
import type { Finding, Rule } from '../rule';

export const ignoredKey: Rule = {
  code: 'ignored-key',
  severity: 'warning',
  explanation:
    'Claude Code knows the key, but does not take it from this file. Some settings work only in managed or personal files, so that a repository cannot impose them; some fields do nothing in a plugin or in a command.',
  wrong: settings({ permissions: { defaultMode: 'bypassPermissions' } }),
  right: { '~/.claude/settings.json': { permissions: { defaultMode: 'bypassPermissions' } } },
  *check(document) {
    for (const site of document.root.children) {
      if (site.discard !== 'ignored' || !site.key) continue;
      const message = `Claude Code ignores ${code(site.key.value)} here. ${factsAt(site).help}`;
      yield { span: site.key.span, message, tag: 'unnecessary' };
    }
    if (document.place.kind !== 'settings') return;
    for (const site of document.allSites) if (site.parent && isKept(site.parent)) yield* outOfScope(document, site);
    for (const { node } of document.strings('env-name')) {
      yield* unlessFrom(document, environmentVariables().get(node.value)?.scopes, node.value, node.span);
    }
  },
};

function* outOfScope(document: ConfigDocument, site: Site): Iterable<Finding> {
  const { scopes, effectScopes, valueScopes = {} } = factsAt(site);
  if (site.key) yield* unlessFrom(document, scopes ?? effectScopes, site.key.value, headSpan(site));
  if (isString(site) && Object.hasOwn(valueScopes, site.node.value)) {
    yield* unlessFrom(document, valueScopes[site.node.value], site.node.value, site.node.span);
  }
}

function* unlessFrom(
  { place }: ConfigDocument,
  scopes: readonly SettingsScope[] | undefined,
  name: string,
  span: Span,
): Iterable<Finding> {
  if (!scopes || scopes.some((scope) => scope === place.scope)) return;
  const files = scopes.filter((scope) => scope !== 'flag');
  let cure = scopes.length > 0 ? 'It works only with `--settings`.' : 'Set it in your shell.';
  if (files.length > 0) cure = `It works only in ${listed(files, 'or')} settings.`;
  yield { span, message: `Claude Code ignores ${code(name)} in ${place.scope} settings. ${cure}`, tag: 'unnecessary' };
}
