import { MODEL_ALIASES, MODEL_IDS } from '#schemas/catalog/models';
import { excerpt } from '../../documents/excerpt';
import { configurationFor, type Configuration } from '../../effective/configuration';
import { factsAt } from '../../shape/site';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';
import { agent } from '../examples';
import { withCure } from '../flaw';
import type { Rule } from '../rule';

export const unknownModel: Rule = {
  code: 'unknown-model',
  severity: 'warning',
  explanation:
    "The model is neither an alias nor anything like a model's id. Claude Code sends it to the API as written, so each request fails. Ids that may be a provider's or a newer model's are left alone, and so is any other name where the settings point at a gateway.",
  wrong: agent('model: sonet'),
  right: agent('model: sonnet'),
  subjects: ['model'],
  *check(document, workspace) {
    const inFrontmatter = document.facts.format === 'frontmatter';
    for (const site of document.strings('model')) {
      const written = site.node.value.trim();
      if (written === '' || site.discard) continue;
      const known = Object.keys(factsAt(site).choices ?? { ...MODEL_ALIASES, ...MODEL_IDS });
      const name = written.toLowerCase().replace(LONG_CONTEXT, '');
      const meant = modelMeant(name, known, inFrontmatter);
      const isForeign = inFrontmatter && !MAY_BE_CLAUDE.test(written) && !known.includes(name);
      const fails = meant !== undefined || (isForeign && !hasGateway(configurationFor(workspace, document)));
      if (!fails) continue;
      const problem = `Claude Code sends ${code(written)} to the API as written, and no Claude model has that name`;
      yield { span: site.node.span, ...withCure(problem, meant, excerpt(document, site).edit) };
    }
  },
};

/** A model's id on any provider, a resource's address, or a variable. */
const MAY_BE_CLAUDE = /claude|anthropic|[:/$]/i;
const LONG_CONTEXT = /\[1m\]$/;

/** Behind a gateway or on a cloud provider, a model can have any name. */
const hasGateway = ({ settings }: Configuration) =>
  Object.keys(settings.values.env ?? {}).some((name) => /^ANTHROPIC_\w*BASE_URL$|^CLAUDE_CODE_USE_/.test(name));

function modelMeant(name: string, known: readonly string[], inFrontmatter: boolean): string | undefined {
  if (inFrontmatter && /^(?:default|auto|parent|current)$/.test(name)) return 'inherit';
  if (known.includes(name)) return undefined;
  const aliases = known.filter((each) => !/\d/.test(each));
  // `claude-sonnet-4.5` and `opus-4-6` are an id with the wrong spelling; other names with digits may be anyone's.
  const asId = `claude-${name.replace(/^claude[- ]/, '').replaceAll(/[. ]/g, '-')}`;
  if (known.includes(asId)) return asId;
  const family = aliases.find((alias) =>
    new RegExp(`^(?:claude[- ])?${alias}(?:[- ]latest)?$|^${alias}[- ]?[\\d.-]+$`).test(name),
  );
  return family ?? (/\d/.test(name) ? misspelledId(name, aliases) : nearest(name, aliases));
}

function misspelledId(name: string, aliases: readonly string[]): string | undefined {
  const [, maker = '', family = '', version] = /^([a-z]+)-([a-z]+)(-\d.*)$/.exec(name) ?? [];
  const meant = nearest(maker, ['claude']) && nearest(family, aliases);
  return meant && `${maker}-${family}` !== `claude-${meant}` ? `claude-${meant}${version}` : undefined;
}
