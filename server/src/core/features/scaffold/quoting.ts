// The user's text, spelled so that each language reads it back unchanged.
import { FENCE } from '../../syntax/frontmatter';

const PLAIN_YAML = /^(?!(?:true|false|null|yes|no|on|off)$)\p{L}(?:[\p{L}\p{N} ,.'()/?]|[-:](?=\p{L}))*(?<! )$/iu;

const unicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Claude Code ends the frontmatter at a fence even inside quotes, so one of its dashes is escaped. */
export const inYaml = (text: string): string =>
  PLAIN_YAML.test(text)
    ? text
    : JSON.stringify(text)
        .replaceAll(FENCE, `--${unicodeEscape('-')}`)
        .replaceAll(/[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g, unicodeEscape);

export const inShell = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** PowerShell takes curly quotes for straight ones. */
export const inPowerShell = (text: string): string => `'${text.replaceAll(/['\u2018-\u201B]/g, '$&$&')}'`;
