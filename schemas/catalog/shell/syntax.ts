/** Longer lines are not analysed. */
export const LONGEST_LINE = 10_000;

/** Nor is a line that holds one of these anywhere, even in quotes. Each `what` completes "Claude Code cannot check …". */
export const UNCHECKED_TEXT: readonly { readonly pattern: RegExp; readonly what: string }[] = [
  { pattern: /\\[ \t]|[^ \t\\](\\\\)*\\\n/, what: 'a backslash before white space' },
  { pattern: /(^|[^\\])(\\\\)*\\$/, what: 'a line that ends in a backslash' },
  { pattern: /(^|[\s;&|])=[A-Za-z_]/, what: 'a word that starts with `=`, which zsh expands,' },
  { pattern: /~\[/, what: '`~[`, which zsh expands,' },
  { pattern: /<\d*-\d*>/, what: 'a range such as `<1-9>`, which zsh expands,' },
];

export const INVISIBLE_SPACE = /[\u00A0\u1680\u2000-\u200B\u2028\u2029\u202F\u205F\u3000\uFEFF]/;

/** After these, a one-line `"$(cat <<'EOF' …)"` is taken for text. */
export const MESSAGE_FLAG = /^(-[a-z]*m|--(message|body|title|notes))$/;

/** A word that starts so may hold nothing that is worked out at run time. A bullet or a rule of dashes is no flag. */
export const STARTS_AS_FLAG = /^--?[\w$`]/;

/** How many characters must share double quotes with an expansion for the whole to be taken for text. */
export const SHORTEST_COMPANY = 2;
