export const CALL_FORMS =
  'Write `Bash(git push -f)`, `Read(.env)`, `WebFetch(https://example.com)` or `mcp__server__tool`.';
