import * as z from 'zod/mini';
import { about, choice, openOptions, options, type Facts } from '../facts';
import {
  documented,
  LENIENT,
  NOT_FROM_REPOSITORY,
  nullableToggle,
  OFF,
  ON,
  oneOf,
  text,
  toggle,
  unchecked,
} from './fields';

const WAITS = { '60s': 'A minute.', '5m': 'Five minutes.', '10m': 'Ten minutes.', never: 'No limit.' };

const PERSONAL_BLOCK: Facts = {
  ...NOT_FROM_REPOSITORY,
  ...LENIENT,
  merge: { kind: 'replace', exceptAmongManaged: true },
};

export const input = {
  ...documented({
    editorMode: () =>
      oneOf(
        'The keys for editing the prompt.',
        { normal: 'The usual ones.', vim: "Vim's modes and motions." },
        { default: 'normal', ...LENIENT },
      ),
    vimInsertModeRemaps: () =>
      about(
        z.record(z.string(), unchecked(choice({ '<Esc>': 'Back to normal mode. There is no other target.' }))),
        'Pairs of characters that leave insert mode, as in `{ "jj": "<Esc>" }`.',
        PERSONAL_BLOCK,
      ),
    keybindingFlavor: () =>
      oneOf(
        'Once chose how far `Ctrl+W` deletes.',
        { classic: 'One word.', readline: 'Back to the last space.' },
        { ...LENIENT, deprecated: 'Remove it: the keys now always act as in Bash.' },
      ),
    spellcheck: () =>
      about(
        openOptions({
          enabled: toggle('Turns the check on.', { ...OFF, ...LENIENT }),
          checker: text('The program to use, which you install yourself.', {
            ...LENIENT,
            default: 'auto',
            choices: {
              auto: 'The first of the others on the `PATH`.',
              aspell: 'GNU Aspell.',
              hunspell: 'Hunspell.',
              ispell: 'Ispell.',
            },
          }),
          language: text('The dictionary, by the name that the program knows: `en_GB`.', LENIENT),
          color: text('The color of misspelled words: a name, `#rrggbb`, `rgb(r,g,b)` or `ansi256(n)`.', LENIENT),
        }),
        'Underlines misspelled words in the prompt.',
        PERSONAL_BLOCK,
      ),
    emojiCompletionEnabled: () => toggle('Turns `:name:` into an emoji as you type.', ON),
    promptSuggestionEnabled: () => toggle('Suggests your next prompt in gray.', ON),
    respectGitignore: () => toggle('Leaves files that git ignores out of what `@` suggests.', ON),
    defaultShell: () =>
      oneOf(
        'The shell for commands that you type after `!`.',
        { bash: 'Bash.', powershell: 'PowerShell, if its tool is on.' },
        { default: 'bash' },
      ),
    respondToBashCommands: () => toggle('Has Claude comment on the output of a command that you type after `!`.', ON),
    voice: () =>
      about(
        options({
          enabled: toggle('Turns dictation on.', OFF),
          mode: oneOf(
            'How the key records.',
            { hold: 'For as long as you hold it.', tap: 'From one tap to the next, which also sends.' },
            { default: 'hold' },
          ),
          autoSubmit: toggle('In `hold` mode, sends the prompt when you let go.'),
        }),
        'Dictating prompts.',
      ),
    voiceEnabled: () => toggle('Turns dictation on.', { deprecated: 'Use `voice.enabled`.' }),
    askUserQuestionTimeout: () =>
      oneOf('How long a question from Claude waits for you before the work goes on.', WAITS, {
        ...NOT_FROM_REPOSITORY,
        ...LENIENT,
      }),
    dialogExpiry: () =>
      oneOf('How long a dialog sent to a remote client waits before it is cancelled.', WAITS, {
        default: '5m',
        ...NOT_FROM_REPOSITORY,
        ...LENIENT,
      }),
    preferredNotifChannel: () =>
      oneOf(
        'How you are told that Claude is done or waiting.',
        {
          auto: 'In the way that suits the terminal, if there is one.',
          terminal_bell: "The terminal's bell.",
          iterm2: 'A notification from iTerm2.',
          iterm2_with_bell: 'A notification from iTerm2, and the bell.',
          kitty: 'A notification from Kitty.',
          ghostty: 'A notification from Ghostty.',
          notifications_disabled: 'Not at all.',
        },
        { default: 'auto', ...LENIENT },
      ),
    inputNeededNotifEnabled: () =>
      toggle('Notifies your phone of a waiting prompt or question, under Remote Control.', OFF),
    agentPushNotifEnabled: () => toggle('Lets Claude notify your phone when it sees fit, under Remote Control.', OFF),
  }),
  autoContinueAtUsageLimit: () =>
    nullableToggle('At a usage limit, waits for it to reset and then carries on, unasked.', {
      ...NOT_FROM_REPOSITORY,
      failsTo: false,
    }),
};
