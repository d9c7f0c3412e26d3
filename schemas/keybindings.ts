import * as z from 'zod/mini';
import { KEY_ACTIONS, KEY_CONTEXTS } from './catalog/keys';
import { about, maybe, tolerated, withFacts } from './facts';

const MODIFIER = 'ctrl|control|shift|alt|opt|option|meta|cmd|command|super|win';
const KEYSTROKE = new RegExp(`^(?:(?:${MODIFIER})\\+)*[^+]+$`, 'i');

const isChord = (chord: string) => chord.split(' ').every((keystroke) => !keystroke || KEYSTROKE.test(keystroke));

const chord = () =>
  about(
    z.string().check(z.refine(isChord, 'must be a key after any of `ctrl+`, `shift+`, `alt+` and `cmd+`')),
    'A key with its modifiers, such as `ctrl+k`, or several in a row with spaces between them.',
    { page: 'keybindings#keystroke-syntax' },
  );

/** A slash command, or an action that Claude Code accepts without listing it. */
const UNLISTED_ACTION = /^(command|messageSelector|editor|strip|feedbackSurvey):|^diff:viewDetails$/;

const action = () =>
  about(
    z.union([
      tolerated(z.string().check(z.regex(UNLISTED_ACTION))),
      withFacts(z.string(), { choices: KEY_ACTIONS, exhaustive: true }),
      z.null(),
    ]),
    'What the key does: an action, `command:<name>` for a slash command in `Chat`, or `null` to free the key.',
    {
      page: 'keybindings#available-actions',
      faultCosts: 'value',
      fatalWhen: (value) => value !== null && typeof value !== 'string',
    },
  );

const block = () =>
  z.object({
    context: about(z.string(), 'Where these bindings apply.', {
      choices: KEY_CONTEXTS,
      exhaustive: true,
      page: 'keybindings#contexts',
    }),
    bindings: about(z.record(chord(), action()), 'Keys, each with what it does. They add to the default bindings.'),
  });

/** `~/.claude/keybindings.json`. */
export const keybindings = () =>
  withFacts(
    z.object({
      $schema: maybe(z.unknown(), 'A JSON Schema for editors.'),
      $docs: maybe(z.unknown(), 'A link to the documentation, for readers.'),
      bindings: about(z.array(block()), 'Blocks of bindings, each for one context.'),
    }),
    { page: 'keybindings#configuration-file', mistakenKeys: { keybindings: 'bindings' } },
  );
