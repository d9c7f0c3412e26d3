import type { ConfigDocument } from '../../documents/document';
import { factsAt, writtenAt, type Site } from '../../shape/site';
import type { ShapeFault } from '../../shape/validate';
import { valueOf } from '../../syntax/tree';
import { rewrite } from '../fixes';
import type { Fix } from '../rule';

interface Misshapen {
  readonly cause: string;
  fix(): Fix | undefined;
}

/** The usual ways to get the nesting of hooks wrong, which a schema's words explain badly. */
export function misshapenHook(document: ConfigDocument, { kind, site }: ShapeFault): Misshapen | undefined {
  const { subject } = factsAt(site);
  const value = valueOf(site.node);
  if (subject === 'hook-group' && (typeof value === 'string' || (kind === 'missing-key' && looksLikeHandler(site)))) {
    return {
      cause: 'a handler must stand in the `hooks` list of a group, beside its `matcher`',
      fix: () => rewrite(document, site, 'Wrap the handler in a group', groupOf(value)),
    };
  }
  if (subject === 'hook-handler' && typeof value === 'string') {
    return {
      cause: 'a handler must be an object with `type` and `command`',
      fix: () => rewrite(document, site, 'Make it a command handler', handlerOf(value)),
    };
  }
  if (subject === 'hook-matcher' && Array.isArray(value)) {
    return {
      cause: '`matcher` must be one string, with `|` between the names',
      fix: () => rewrite(document, site, 'Join the names', value.join('|')),
    };
  }
  return undefined;
}

const looksLikeHandler = (group: Site): boolean =>
  !writtenAt(group, 'hooks') && ['type', 'command'].some((key) => writtenAt(group, key));

const handlerOf = (written: unknown): object => ({
  type: 'command',
  ...(typeof written === 'string' ? { command: written } : Object(written)),
});

function groupOf(written: unknown): object {
  const { matcher, ...handler }: { matcher?: unknown } = handlerOf(written);
  return { ...(matcher !== undefined && { matcher }), hooks: [handler] };
}
