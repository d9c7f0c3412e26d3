import { describe, expect, test } from 'vitest';
import { isActive } from '#core/effective/entry';
import { configurationOf, markdown } from './support';

const MACHINES = [
  { platform: 'linux', home: '/home/me', managedDir: '/etc/claude-code', unread: /claude\.ai/ },
  { platform: 'darwin', home: '/Users/me', managedDir: '/Library/Application Support/ClaudeCode', unread: /MDM/ },
  { platform: 'win32', home: 'C:/Users/me', managedDir: 'C:/Program Files/ClaudeCode', unread: /registry/ },
];

const active = (entries, key) => entries.filter(isActive).map((entry) => entry[key]);

describe.each(MACHINES)('$platform', ({ platform, home, managedDir, unread }) => {
  const project = `${home}/my project`;
  const native = (path) => (platform === 'win32' ? path.replaceAll('/', '\\') : path);
  const resolve = (scenario, places) =>
    configurationOf(scenario, { platform, home, project, places: { managedDir, ...places } });

  test('reads every scope from its place', () => {
    const [market, cache] = ['marketplaces/m', 'cache/m/kit/1'].map((path) => `${home}/.claude/plugins/${path}`);
    const notes = `${home}/.claude/projects/${project.replaceAll(/[ /:]/g, '-')}/memory/MEMORY.md`;
    const configuration = resolve({
      files: {
        [`${managedDir}/managed-settings.d/a.json`]: { permissions: { deny: ['WebFetch'] } },
        [`${managedDir}/.claude/skills/audit/SKILL.md`]: 'Audit.',
        [`${managedDir}/CLAUDE.md`]: 'Policy.',
        '~/.claude/settings.json': { enabledPlugins: { 'kit@m': true } },
        '~/.claude/agents/mine.md': markdown('name: mine\ndescription: Mine'),
        '~/.claude/plugins/known_marketplaces.json': {
          m: { source: { source: 'github', repo: 'a/b' }, installLocation: native(market) },
        },
        '~/.claude/plugins/installed_plugins.json': {
          plugins: { 'kit@m': [{ scope: 'project', projectPath: native(project), installPath: native(cache) }] },
        },
        [`${market}/.claude-plugin/marketplace.json`]: {
          name: 'm',
          owner: { name: 'M' },
          plugins: [{ name: 'kit', source: './kit' }],
        },
        [`${cache}/commands/run.md`]: 'Run.',
        '~/.claude.json': { projects: { [project]: { mcpServers: { local: { command: 'x' } } } } },
        '.claude/settings.json': { permissions: { allow: ['Edit'], additionalDirectories: [native('../lib')] } },
        'CLAUDE.md': '@docs/a.md',
        'docs/a.md': 'More.',
        [notes]: 'Notes.',
      },
    });
    expect(active(configuration.permissions.rules, 'rule')).toEqual(['WebFetch', 'Edit']);
    expect(active(configuration.permissions.directories, 'path')).toEqual([`${home}/lib`]);
    expect(active(configuration.skills, 'name')).toEqual(['audit', 'kit:run']);
    expect(active(configuration.agents, 'name')).toEqual(['mine']);
    expect(active(configuration.mcpServers, 'scope')).toEqual(['local']);
    expect(active(configuration.memory, 'file')).toEqual([
      `${managedDir}/CLAUDE.md`,
      `${project}/CLAUDE.md`,
      `${project}/docs/a.md`,
      notes,
    ]);
    expect(configuration.unreadPolicy.at(-1)).toMatch(unread);
  });

  test("reads the root's local settings from a subdirectory, except on Windows", () => {
    const { settings } = resolve({
      cwd: `${project}/web`,
      files: { '.claude/settings.local.json': { verbose: true } },
    });
    expect(settings.values).toEqual(platform === 'win32' ? {} : { verbose: true });
  });

  test('follows a moved configuration folder', () => {
    const files = { '~/work/settings.json': { language: 'moved' }, '~/.claude/settings.json': { verbose: true } };
    const { settings, trusted } = resolve(
      { files },
      { userDir: `${home}/work`, stateFile: `${home}/work/.claude.json` },
    );
    expect([settings.values, trusted]).toEqual([{ language: 'moved' }, false]);
  });
});
