import * as z from 'zod/mini';
import { about, choice, options, withFacts } from './facts';

export const TEAM_CONFIG_FILE = '.claude-config.json';

const level = () =>
  choice({
    error: 'Fails `check`.',
    warning: 'Fails `check --strict`.',
    info: 'Shown, and never fails a check.',
    hint: 'Shown only in an editor, faintly.',
    off: 'Not reported.',
  });

/** claude-config's own file, which Claude Code does not read. */
export const teamConfig = () =>
  options({
    $schema: about(z.string(), 'A JSON Schema for other editors.'),
    rules: about(
      z.record(withFacts(z.string(), { subject: 'rule-code' }), withFacts(level(), { faultCosts: 'value' })),
      "The severity of all of a rule's findings, by its code.",
      { faultCosts: 'value' },
    ),
    ignore: about(
      z.array(withFacts(z.string(), { faultCosts: 'value' })),
      "Files that are not checked, as patterns of `.gitignore` that start from this file's folder.",
      { faultCosts: 'value' },
    ),
  });
