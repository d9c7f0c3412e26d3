import * as z from 'zod/mini';
import { about, choice, openOptions } from '../facts';
import {
  command,
  documented,
  fallsBackTo,
  LENIENT,
  lenient,
  matching,
  NOT_FROM_REPOSITORY,
  OFF,
  ON,
  oneOf,
  optional,
  orNull,
  OWN_FILES,
  tag,
  text,
  texts,
  toggle,
  unchecked,
  uncheckedText,
} from './fields';

const THEMES = {
  auto: 'Follows the background of the terminal.',
  dark: 'For a dark background.',
  light: 'For a light background.',
  'dark-daltonized': 'Dark, in colors that suit color blindness.',
  'light-daltonized': 'Light, in colors that suit color blindness.',
  'dark-ansi': "Dark, in the terminal's own sixteen colors.",
  'light-ansi': "Light, in the terminal's own sixteen colors.",
};

const THEME = new RegExp(`^(${Object.keys(THEMES).join('|')})$|^custom:`);

const script = (help: string) => ({
  type: tag('command', 'Runs a shell command. There is no other type.'),
  command: command(help),
});

const footerLink = () =>
  z.looseObject({
    type: text('The kind of link. Unknown kinds are skipped.', {
      choices: { regex: 'A link for each match of `pattern`.' },
    }),
    ...optional({
      pattern: uncheckedText('A regular expression to look for in answers and tool results.'),
      url: uncheckedText('Where the link leads. `{name}` stands for the group of that name.'),
      label: uncheckedText('The text of the link, in place of the match. It takes `{name}` too.'),
    }),
  });

const tip = () =>
  openOptions({
    id: uncheckedText('A name for the tip.'),
    text: uncheckedText('What the tip says.'),
    cooldownSessions: about(unchecked(z.number()), 'How many sessions pass before it shows again.'),
    priority: about(unchecked(z.number()), 'Its rank among the tips.'),
  });

export const userInterface = {
  ...documented({
    statusLine: () =>
      about(
        z.object({
          ...script('Gets the state of the session as JSON on its input, and prints the line.'),
          ...optional({
            padding: about(z.number(), 'Columns of extra space beside the line.'),
            refreshInterval: about(
              z.number().check(z.gte(1)),
              'Seconds between runs, beside those that events set off.',
              LENIENT,
            ),
            hideVimModeIndicator: toggle('Hides `-- INSERT --`, for a line that shows the Vim mode itself.'),
          }),
        }),
        'A line of your own below the prompt.',
      ),
    subagentStatusLine: () =>
      about(
        z.object(script('Gets the rows as JSON on its input, and prints new ones.')),
        'Rewrites the rows that show running subagents.',
        { ...LENIENT, deprecated: 'It still works, but a later release will drop it.' },
      ),
    fileSuggestion: () =>
      about(
        z.object(script('Gets `{ "query": … }` on its input, and prints one path a line.')),
        'A source of your own for the paths that `@` suggests.',
      ),
    footerLinksRegexes: () =>
      about(
        z.array(lenient(footerLink())),
        'Turns ids in the conversation, such as those of tickets, into links below the prompt.',
        { ...NOT_FROM_REPOSITORY, ...LENIENT },
      ),
    theme: () =>
      about(
        matching(THEME, 'must be a built-in theme or start with `custom:`'),
        'The colors of the interface. `custom:name` picks a theme from `~/.claude/themes`.',
        { choices: THEMES, default: 'dark', ...LENIENT },
      ),
    tui: () =>
      oneOf('How the interface is drawn.', {
        default: "In the terminal's own scrollback.",
        fullscreen: 'On a screen of its own, without flicker.',
      }),
    viewMode: () =>
      oneOf(
        'How much of the conversation shows at first. It outranks `verbose`.',
        {
          default: 'Tool output is shortened.',
          verbose: 'Tool output shows in full.',
          focus: 'Just your last prompt, a line about the tool calls, and the answer.',
        },
        LENIENT,
      ),
    verbose: () => toggle('Shows the input and output of tools in full.', OFF),
    companyAnnouncements: () => texts('Messages for the start of a session, of which one is picked at random.'),
    spinnerTipsEnabled: () => toggle('Shows tips while Claude works.', ON),
    spinnerTipsOverride: () =>
      about(
        openOptions({
          tips: about(
            z.array(lenient(z.union([z.string(), tip()]))),
            'The tips, as text or as objects.',
            fallsBackTo([]),
          ),
          tipsFile: text('A JSON file with more tips: an absolute path, or one that starts with `~/`.', {
            ...LENIENT,
            effectScopes: OWN_FILES,
          }),
          label: text('The word in front of your tips.', { ...LENIENT, default: 'Tip' }),
          excludeDefault: toggle('Leaves out the built-in tips.', { ...LENIENT, ...OFF }),
        }),
        'Tips of your own to show while Claude works.',
        LENIENT,
      ),
    spinnerVerbs: () =>
      about(
        z.object({
          mode: oneOf('What becomes of the built-in words.', {
            append: 'They stay, beside yours.',
            replace: 'Only yours are used.',
          }),
          verbs: texts('Your words, such as `Pondering`.'),
        }),
        'Words of your own for the spinner.',
      ),
    autoScrollEnabled: () => toggle('Keeps the newest output in view, in fullscreen.', ON),
    wheelScrollAccelerationEnabled: () => toggle('Scrolls further when the wheel turns fast, in fullscreen.', ON),
    axScreenReader: () =>
      toggle('Draws plain text without borders or animation, for screen readers.', { ...OFF, ...NOT_FROM_REPOSITORY }),
    prefersReducedMotion: () => toggle('Tones animations down.', OFF),
    syntaxHighlightingDisabled: () => toggle('Shows code and diffs without syntax colors.', OFF),
    showTurnDuration: () => toggle('Says after each answer how long it took.', ON),
    showClearContextOnPlanAccept: () => toggle('Offers to clear the context when you approve a plan.', OFF),
    terminalProgressBarEnabled: () => toggle("Shows in the terminal's tab or taskbar that Claude is busy.", ON),
    terminalTitleFromRename: () => toggle("Puts the name that you give a session on the terminal's tab.", ON),
    awaySummaryEnabled: () => toggle('Recaps the session in a line when you come back to it.', ON),
    feedbackSurveyRate: () =>
      about(z.number().check(z.gte(0), z.lte(1)), 'The chance that a session asks how it went. With `0` none does.'),
  }),
  defaultView: () =>
    oneOf('The view that a conversation opens in.', {
      chat: 'Only the messages that Claude addresses to you.',
      transcript: 'Everything.',
    }),
  maxProseWidth: () =>
    about(
      z.int().check(z.gte(40)),
      'The column at which prose wraps in a wide terminal. Tables and code keep the full width.',
      LENIENT,
    ),
  showMessageTimestamps: () => toggle('Shows when each message arrived.'),
  timeFormat: () =>
    text('How times are written: by a preset, or in strftime notation (`%d %b %H:%M`).', {
      default: 'auto',
      choices: {
        auto: 'As your locale writes them.',
        '12-hour': 'With AM and PM.',
        '24-hour': 'With hours up to 23.',
        '24-hour-utc': 'With hours up to 23, in UTC.',
      },
    }),
  timeZone: () => text("The zone that times are shown in, such as `Europe/Paris`, in place of the system's."),
  todoFeatureEnabled: () => toggle("Shows the panel with Claude's list of tasks."),
  bashEditDiffEnabled: () => toggle('Shows a diff of the files that a shell command changed.'),
  feedbackDrafts: () =>
    about(
      orNull(
        choice({ notify: 'Drafts were announced.', quiet: 'Drafts were kept silently.', off: 'Nothing was drafted.' }),
      ),
      'Once governed the feedback that Claude drafted.',
      { ...NOT_FROM_REPOSITORY, failsTo: 'off', deprecated: 'Remove it: Claude drafts no feedback any more.' },
    ),
};
