export const AGENT_COLORS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'pink', 'cyan'] as const;

const RAINBOW = ['red', 'orange', 'yellow', 'green', 'blue', 'indigo', 'violet'];
const SHIMMERING = ['claude', 'warning', 'permission', 'promptBorder', 'inactive', 'fastMode'];

const TOKENS = {
  claude: "The main accent: the spinner and Claude's label.",
  text: 'Ordinary text.',
  inverseText: 'Text on a coloured badge.',
  inactive: 'Hints, times and whatever is disabled.',
  subtle: 'The faintest text and lines.',
  suggestion: 'Completions, and the chosen row of a list.',
  permission: 'The frames of dialogs.',
  remember: 'Marks that concern memory.',
  success: 'What went well.',
  error: 'What failed.',
  warning: 'Warnings, and the frame of the prompt in auto mode.',
  merged: 'A pull request that was merged.',
  promptBorder: 'The frame of the prompt in the default mode.',
  planMode: 'The accent of plan mode.',
  autoAccept: 'The accent of `acceptEdits` mode.',
  bashBorder: 'The frame of the prompt while you type a `!` command.',
  ide: 'The mark of a connected editor.',
  fastMode: 'The mark of fast mode.',
  diffAdded: 'Behind an added line.',
  diffRemoved: 'Behind a removed line.',
  diffAddedDimmed: 'Behind the context of added lines.',
  diffRemovedDimmed: 'Behind the context of removed lines.',
  diffAddedWord: 'Behind an added word.',
  diffRemovedWord: 'Behind a removed word.',
  userMessageBackground: 'Behind your messages, in fullscreen.',
  userMessageBackgroundHover: 'Behind the message under the pointer, in fullscreen.',
  bashMessageBackgroundColor: 'Behind your `!` commands, in fullscreen.',
  memoryBackgroundColor: 'Behind memory entries, in fullscreen.',
  selectionBg: 'Behind selected text, in fullscreen.',
  rate_limit_fill: 'The used part of the bar in `/usage`.',
  rate_limit_empty: 'The unused part of the bar in `/usage`.',
  briefLabelYou: 'The label of your messages.',
  briefLabelClaude: "The label of Claude's messages.",
};

/** The documented colours of a theme, each with what it paints. */
export const themeTokens = (): (readonly [token: string, help: string])[] => [
  ...Object.entries(TOKENS),
  ...SHIMMERING.map((token) => [`${token}Shimmer`, `The highlight that sweeps over \`${token}\`.`] as const),
  ...AGENT_COLORS.map((color) => [`${color}_FOR_SUBAGENTS_ONLY`, `Agents with \`color: ${color}\`.`] as const),
  ...RAINBOW.flatMap((color) => [
    [`rainbow_${color}`, `The ${color} band of rainbow text.`] as const,
    [`rainbow_${color}_shimmer`, `The highlight that sweeps over \`rainbow_${color}\`.`] as const,
  ]),
];
