import * as z from 'zod/mini';
import { themeTokens } from './catalog/colors';
import { about, choice, withFacts } from './facts';
import { table } from './table';

const COLOR =
  /^(#([\da-fA-F]{3}){1,2}|rgb\(\s?\d{1,3},\s?\d{1,3},\s?\d{1,3}\s?\)|ansi256\(\d{1,3}\)|ansi:(black|red|green|yellow|blue|magenta|cyan|white)(Bright)?)$/;

const LENIENT = { faultCosts: 'value' } as const;

const color = (help: string) =>
  about(
    z.string().check(z.regex(COLOR, 'must be a colour such as `#a78bfa`, `rgb(1,2,3)`, `ansi256(77)` or `ansi:red`')),
    help,
    LENIENT,
  );

const BASES = {
  dark: 'For a dark terminal.',
  light: 'For a light terminal.',
  'dark-daltonized': 'For a dark terminal, adapted to colour blindness.',
  'light-daltonized': 'For a light terminal, adapted to colour blindness.',
  'dark-ansi': "For a dark terminal, in the terminal's own 16 colours.",
  'light-ansi': "For a light terminal, in the terminal's own 16 colours.",
};

const overrides = () => table(Object.fromEntries(themeTokens().map(([token, help]) => [token, () => color(help)])));

/** A file in `themes/`. */
export const theme = () =>
  withFacts(
    table({
      name: () => about(z.string(), "What `/theme` calls it. Without it, the file's name is used.", LENIENT),
      base: () =>
        about(choice(BASES), 'The built-in theme that supplies every other colour.', { ...LENIENT, default: 'dark' }),
      overrides: () => about(overrides(), 'The colours to change.', LENIENT),
    }),
    { page: 'terminal-config#create-a-custom-theme', mistakenKeys: { colors: 'overrides', extends: 'base' } },
  );
