/** Replaces `${NAME}` and `${NAME:-default}` in a server's definition. An empty value counts as set. */
export const expandVariables = (text: string, valueOf: (name: string) => string | undefined): string =>
  // One that is never closed takes the rest of the text, so that no later one searches it again.
  text.replaceAll(/\$\{(\w+)(?::-([^}]*))?(?:\}|$)/g, (whole, name: string, fallback?: string) =>
    whole.endsWith('}') ? (valueOf(name) ?? fallback ?? whole) : whole,
  );

/** Replaces the `${NAME}` that Claude Code itself gives a value, such as a plugin's folder or one of its options. */
export const fillPlaceholders = (text: string, values: ReadonlyMap<string, string>): string =>
  text.replaceAll(/\$\{([\w.]+)\}/g, (whole, name: string) => values.get(name) ?? whole);
