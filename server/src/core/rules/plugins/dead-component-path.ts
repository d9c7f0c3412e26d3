import type { ConfigDocument } from '../../documents/document';
import { isKept, keyPath, textAt } from '../../shape/site';
import type { Host } from '../../text/host';
import { basename, dirname, isWithin, join, relative, resolve } from '../../text/paths';
import { code } from '../../text/wording';
import { componentPaths, type ComponentPath } from '../../workspace/linked-files';
import { MANIFEST_FOLDER } from '../../workspace/plugin-layout';
import { withCure, type Flaw } from '../flaw';
import { isGenerated, lookalikeOf } from '../references/missing-files';
import type { Rule } from '../rule';

const example = (path: string) => ({
  '.claude-plugin/plugin.json': { name: 'release-kit', commands: [path] },
  'prompts/release.md': 'Draft the release notes.\n',
});

export const deadComponentPath: Rule = {
  code: 'dead-component-path',
  severity: 'error',
  explanation:
    'A path in a manifest or a marketplace leads to nothing that Claude Code can load. It starts from the folder that holds `.claude-plugin`, and may not leave it. A `source` needs `./` in front, unless it is a bare name below `metadata.pluginRoot`.',
  wrong: example('./release.md'),
  right: example('./prompts/release.md'),
  kinds: ['plugin-manifest', 'marketplace'],
  *check(document, { host }) {
    for (const path of componentPaths(document)) {
      const isSource = document.place.kind === 'marketplace' && keyPath(path.site).join() === 'plugins,source';
      if (!isKept(path.site) || !host.kindOf(path.root)) continue;
      const flaw = isSource ? flawInSource(path, document, host) : flawInComponent(path, host);
      if (!flaw) continue;
      const cost = isSource ? 'This plugin cannot be installed' : 'The plugin loads without this';
      yield {
        span: path.span,
        severity: isGenerated(path.site.node.value) ? 'warning' : undefined,
        ...withCure(`${cost}: ${flaw.cause}`, flaw.meant, path.edit),
      };
    }
  },
};

const pathTo = (root: string, target: string) => `./${relative(root, target)}`;

function flawInSource(path: ComponentPath, { root: catalog }: ConfigDocument, host: Host): Flaw | undefined {
  const { root, target, site } = path;
  const { value } = site.node;
  const pluginRoot = textAt(catalog, 'metadata', 'pluginRoot');
  const candidates = [target, resolve(root, value), resolve(resolve(root, pluginRoot ?? '.'), value)];
  const found = candidates.find((each) => isWithin(root, each) && host.kindOf(each) === 'directory');
  const meant = found && pathTo(root, found);
  if (value.split('/').includes('..')) return { cause: 'a source may not have `..` in it', meant };
  if (!/^\.(?:\/|$)/.test(value) && (!pluginRoot || value.includes('/'))) {
    return { cause: 'a string must be a path that starts with `./`; any other source is an object', meant };
  }
  if (host.kindOf(target) === 'directory') return undefined;
  if (meant) return { cause: '`metadata.pluginRoot` counts only for a bare name', meant };
  return host.kindOf(target) ? { cause: "it must be the plugin's folder" } : missing(path, host);
}

function flawInComponent(path: ComponentPath, host: Host): Flaw | undefined {
  const { root, target, site } = path;
  const kind = host.kindOf(target);
  if (!isWithin(root, target)) return { cause: "the path leaves the plugin's folder", meant: asMeant(path, host) };
  if (!kind) return missing(path, host);
  if (kind !== 'file') return undefined;
  const keys = keyPath(site);
  if (keys.includes('skills')) return { cause: 'it must be a folder', meant: pathTo(root, dirname(target)) };
  return keys.at(-1) === 'commands' && !/\.md$/i.test(target) ? { cause: 'a command is a `.md` file' } : undefined;
}

/** People start from the manifest's own folder. */
function asMeant({ root, site }: ComponentPath, host: Host): string | undefined {
  const target = resolve(join(root, MANIFEST_FOLDER), site.node.value);
  return isWithin(root, target) && host.kindOf(target) ? pathTo(root, target) : undefined;
}

function missing(path: ComponentPath, host: Host): Flaw {
  const { root, target } = path;
  const lookalike = lookalikeOf(host, target);
  const meant = lookalike ? pathTo(root, join(dirname(target), lookalike)) : asMeant(path, host);
  return { cause: `${code(relative(root, target) || basename(target))} does not exist`, meant };
}
