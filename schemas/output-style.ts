import { about, withFacts } from './facts';
import { flag, ignored, stringified, text, textForms } from './frontmatter';
import { table } from './table';

const FIELDS = {
  name: () =>
    about(
      stringified(...textForms()),
      "What `outputStyle` calls the style. Only without it does the file's name count.",
    ),
  description: () => about(text(), 'A line about the style, for the picker.'),
  'keep-coding-instructions': () =>
    about(flag(), "Keeps Claude Code's own instructions on software engineering beside the style's.", {
      default: false,
    }),
};

const FACTS = {
  page: 'output-styles#frontmatter',
  mistakenKeys: { 'keep-coding': 'keep-coding-instructions', 'keep-instructions': 'keep-coding-instructions' },
};

/** The frontmatter of a file in `output-styles/`. */
export const outputStyle = () =>
  withFacts(
    table({
      ...FIELDS,
      'force-for-plugin': () =>
        ignored("Only a plugin's style can force itself on. Select this one with `outputStyle`."),
    }),
    FACTS,
  );

export const pluginOutputStyle = () =>
  withFacts(
    table({
      ...FIELDS,
      'force-for-plugin': () =>
        about(flag(), 'Applies the style whenever the plugin is on, whatever `outputStyle` says.', { default: false }),
    }),
    FACTS,
  );
