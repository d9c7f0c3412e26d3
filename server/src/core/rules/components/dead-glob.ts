import { excerpt } from '../../documents/excerpt';
import { isKept } from '../../shape/site';
import { listItems } from '../../syntax/permission-rule';
import { below, expandHome } from '../../text/paths';
import { markdown } from '../examples';
import { withCure, type Flaw } from '../flaw';
import type { Rule } from '../rule';

const example = (glob: string) => ({ '.claude/rules/api.md': markdown([`paths: ${glob}`], 'Validate every input.') });

/** A comma between braces separates nothing. */
const GLOB_IN_LIST = /(?:\{[^{}]*\}|[^,])+/g;

export const deadGlob: Rule = {
  code: 'dead-glob',
  severity: 'warning',
  explanation:
    "A pattern in `paths` can never match, so the rule or the skill does not load for those files. Patterns are read as in `.gitignore`, from the project's root, with `{a,b}` for alternatives. They cannot start with `./`.",
  wrong: example('./src/api/**'),
  right: example('src/api/**'),
  subjects: ['path-globs'],
  *check(document, { host }) {
    for (const site of document.strings('path-globs').filter(isKept)) {
      for (const { text, span } of listItems(site.node.value, GLOB_IN_LIST)) {
        const flaw = flawOf(text, below(document.place.root, expandHome(text, host.places.home)));
        if (!flaw) continue;

        const glob = excerpt(document, site, span);
        yield { span: glob.span, ...withCure(`This pattern never matches: ${flaw.cause}`, flaw.meant, glob.edit) };
      }
    }
  },
};

/** Without a slash before its end, a pattern would match at any depth. */
const anchored = (glob: string) => (/\/./.test(glob) ? glob : `/${glob}`);

/** `../`, `~/`, a variable, a drive or a folder in a home. */
const STARTS_OUTSIDE = /^(?:\.\.\/|~\/|\$|[A-Z]:[\\/]|\/(?:home|Users)\/[^/*]+\/[^/*]+\/)/;
const EMPTY_STEP = /(?:^|[{,/])\.\/|\/\//;
const REGEX_SIGN = /^\^|\$$|\\\.\w+$/;
const BACKSLASH_SEPARATOR = /\w\\[\w*]/;
const PIPED_ALTERNATIVES = /\([^()]*\|[^()]*\)/;
const SPACED_PATTERNS = /\*[^\s*]*\s+[^\s*]*\*/;

function flawOf(glob: string, fromRoot: string | undefined): Flaw | undefined {
  if (glob.startsWith('./')) return { cause: 'it starts with `./`', meant: anchored(glob.slice(2)) };
  if (fromRoot || STARTS_OUTSIDE.test(glob)) {
    return { cause: "it is matched against the path from the project's root", meant: fromRoot && anchored(fromRoot) };
  }
  if (EMPTY_STEP.test(glob)) return { cause: 'no path has a `./` or a `//` in it' };
  if (REGEX_SIGN.test(glob)) return { cause: 'it is a glob, not a regular expression' };
  if (BACKSLASH_SEPARATOR.test(glob))
    return { cause: 'folders are separated by `/`', meant: glob.replaceAll('\\', '/') };
  if (PIPED_ALTERNATIVES.test(glob)) {
    const meant = glob.replaceAll(/[@+]?\(([^()]*\|[^()]*)\)/g, (_, list: string) => `{${list.replaceAll('|', ',')}}`);
    return { cause: 'alternatives go in braces', meant };
  }
  if (/^(["']).+\1$/.test(glob)) return { cause: 'the quotes are part of it', meant: glob.slice(1, -1) };
  return SPACED_PATTERNS.test(glob) ? { cause: 'a comma, not a space, separates patterns' } : undefined;
}
