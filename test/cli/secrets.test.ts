import { expect, test } from 'vitest';
import { maskValue } from '#core/text/secrets';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

const SECRET = 'Zq7x9fK2mP7vL4wN8rT0b';
const SETTINGS = '.claude/settings.json';

const env = {
  ANTHROPIC_AUTH_TOKEN: SECRET,
  DB_PASSWORD: `*${SECRET}`,
  PGPASSWORD: `$${SECRET}!`,
  APP_SECRET: `a"${SECRET}`,
  GH_TOKEN_WORK: SECRET,
  ACCESSKEY: SECRET,
  CACHE: `redis://me:p@${SECRET}@example.com`,
  REMOTE: `https://${SECRET}@example.com/a.git`,
  ALERTS: `https://hooks.slack.com/services/T0/B0/${SECRET}`,
  PEM: `-----BEGIN PRIVATE KEY-----\n${SECRET}\n-----END PRIVATE KEY-----`,
};
const commands = [
  `mysql -uroot -p${SECRET} shop`,
  `sshpass -p ${SECRET} ssh *`,
  `export OTEL_EXPORTER_OTLP_HEADERS=x-honeycomb-team=${SECRET}`,
  `docker login -u me -p ${SECRET}`,
  `curl -H 'Cookie: a=b; sid=${SECRET}'`,
  `tool --key ${SECRET}`,
];
const args = ['--key', SECRET, '-u', `me:${SECRET}`, '${ANTHROPIC_AUTH_TOKEN}'];
const FILES = {
  // On one line, so that the frame of a finding shows its neighbours.
  [SETTINGS]: JSON.stringify({
    env,
    permissions: { allow: commands.map((command) => `Bash(${command})`), deny: ['Bash'] },
    hooks: { Stop: [{ hooks: [{ type: 'command', command: './gone.sh', args }] }] },
  }),
  '~/.claude/settings.json': { env },
  '.mcp.json': { mcpServers: { docs: { command: 'docs', args } } },
  '.claude/agents/a.md': `---\nname: a\nDB_PASSWORD: two ${SECRET}\n---\n`,
};

test.each([
  ['check', 'pretty', 'committed-secret'],
  ['check', 'sarif', 'committed-secret'],
  ['effective', 'pretty', '${ANTHROPIC_AUTH_TOKEN}'],
  ['effective', 'json', '${ANTHROPIC_AUTH_TOKEN}'],
])('%s as %s shows no secret of an everyday form', (command, format, shown) => {
  const { stdout } = machineWith(FILES).run([command, '--format', format]);
  expect(stdout).toContain(shown);
  expect(stdout).not.toContain(SECRET.slice(0, 6));
});

test('nor does the question before a server starts', () => {
  const { stdout, stderr } = machineWith(FILES).run(['mcp', 'tools', 'docs'], { input: '' });
  expect(stdout + stderr).toContain('PEM=••••');
  expect(stdout + stderr).not.toContain(SECRET);
});

test('nor does an outline', async () => {
  const server = await startServer(machineWith(FILES));
  await server.open(SETTINGS);
  const symbols = await server.request('textDocument/documentSymbol', { textDocument: { uri: server.uri(SETTINGS) } });
  expect(JSON.stringify(symbols)).toContain('sshpass -p ••••');
  expect(JSON.stringify(symbols)).not.toContain(SECRET);
});

test('what only resembles a secret stays in sight', () => {
  const plain = {
    API_KEY: '${KEY}',
    GH_TOKEN: '$GITHUB_TOKEN',
    TOKEN_FILE: '/run/tokens/service-account-2',
    CLAUDE_CODE_API_KEY_HELPER_TTL_MS: '3600000',
    rules: ['Bash(mysql -p*)', 'Bash(mysql --port 3306)', 'Bash(mkdir -p build)', 'Bash(TOKEN=* make)'],
  };
  expect(maskValue(plain)).toEqual(plain);
});
