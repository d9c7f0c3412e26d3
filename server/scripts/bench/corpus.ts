import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const KINDS = {
  skills: { pattern: /(?:^|\/)SKILL\.md$/, path: (name: string) => `skills/${name}/SKILL.md` },
  agents: { pattern: /(?:^|\/)agents\/.*\.md$/, path: (name: string) => `agents/${name}.md` },
  commands: { pattern: /(?:^|\/)commands\/.*\.md$/, path: (name: string) => `commands/${name}.md` },
};

type Kind = keyof typeof KINDS;

/** Texts of skills, agents and commands, to be copied as often as a size needs. */
export type Samples = Readonly<Record<Kind, readonly string[]>>;

export function samplesIn(folder: string): Samples {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted();
  const textsOf = (kind: Kind) => {
    const texts = files
      .filter((file) => KINDS[kind].pattern.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    if (texts.length === 0) throw new Error(`${folder} holds no ${kind}.`);
    return texts;
  };
  return { skills: textsOf('skills'), agents: textsOf('agents'), commands: textsOf('commands') };
}

export function madeUpSamples(): Samples {
  const section =
    '## Step\n\nRead the [guide](https://example.com/guide), then run `make test`.\n\n```sh\ngit diff --stat "$BASE"\n```\n\n';
  const file = (...fields: string[]) => `---\n${fields.join('\n')}\n---\n\n${section.repeat(55)}`;
  const description = 'description: Reviews a change for defects. Use it before a release.';
  return {
    skills: [
      file('name: a', description),
      file('description: >', '  Drafts notes.', '  Use it to release.', 'allowed-tools:', '  - Read'),
    ],
    agents: [file('name: a', description, 'tools: Read, Grep, Bash', 'model: sonnet')],
    commands: [file(description, 'argument-hint: [issue] [branch]', 'allowed-tools: Bash(git log *)')],
  };
}

export function write(file: string, content: string | object): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
}

export const settingsWith = (rules: number): object => ({
  permissions: {
    allow: Array.from({ length: rules * 0.8 }, (_, index) => `Bash(npm run task-${index} *)`),
    deny: Array.from({ length: rules * 0.2 }, (_, index) => `Read(./secrets-${index}/**)`),
  },
});

/** Writes `size` files, of the three kinds in equal parts, below `folder`. */
function writeComponents(folder: string, samples: Samples, size: number): void {
  const kinds = Object.keys(KINDS) as Kind[];
  for (let index = 0; index < size; index++) {
    const kind = kinds[index % kinds.length] ?? 'skills';
    // A stride, so that a small size draws on more than the first repository.
    const text = samples[kind][(Math.floor(index / kinds.length) * 101) % samples[kind].length] ?? '';
    write(join(folder, KINDS[kind].path(`item-${index}`)), text.replace(/^name:.*$/m, `name: item-${index}`));
  }
}

/** A plugin, which is what the peer validates, with a settings file of 100 rules beside it. */
export function writePlugin(folder: string, samples: Samples, size: number): void {
  write(join(folder, '.claude-plugin/plugin.json'), { name: 'bench', version: '1.0.0', description: 'A benchmark.' });
  write(join(folder, '.claude/settings.json'), settingsWith(100));
  writeComponents(folder, samples, size);
}

export function writeProject(folder: string, samples: Samples, size: number): void {
  mkdirSync(join(folder, '.git'), { recursive: true });
  write(join(folder, '.claude/settings.json'), settingsWith(100));
  writeComponents(join(folder, '.claude'), samples, size);
}
