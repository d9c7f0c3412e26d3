/** Replaces `${NAME}` and `${NAME:-default}` in a server's definition. An empty value counts as set. */
export const expandVariables = (text: string, valueOf: (name: string) => string | undefined): string =>
  text.replaceAll(
    /\$\{(\w+)(?::-([^}]*))?\}/g,
    (whole, name: string, fallback?: string) => valueOf(name) ?? fallback ?? whole,
  );

/** Replaces the `${NAME}` that Claude Code itself gives a value, such as a plugin's folder or one of its options. */
export const fillPlaceholders = (text: string, values: ReadonlyMap<string, string>): string =>
  text.replaceAll(/\$\{([\w.]+)\}/g, (whole, name: string) => values.get(name) ?? whole);
