/** The release whose behaviour the schemas describe. */
export const CLAUDE_CODE_VERSION = '2.1.358';

/** The address of a `page` fact, such as `hooks#matcher-patterns`. */
export const docsUrl = (page: string): string => `https://code.claude.com/docs/en/${page}`;
