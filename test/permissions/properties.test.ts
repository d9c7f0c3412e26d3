import fc from 'fast-check';
import ignore from 'ignore';
import { expect, it } from 'vitest';
import { PERMISSION_MODES } from '#schemas/catalog/modes';
import { TOOLS } from '#schemas/catalog/tools';
import { parseCall } from '#core/permissions/call';
import { decide } from '#core/permissions/decide';
import { ClueIndex } from '#core/permissions/matchers/clue-index';
import { lastMatch, parseGitignore } from '#core/permissions/matchers/gitignore';
import { matchesWildcard, parseWildcard } from '#core/permissions/matchers/wildcard';
import { suggestRules } from '#core/permissions/suggest';
import { HOME } from '../support/memory-host';
import { explain, policyWith } from './support';

const { constantFrom: oneOf } = fc;
const joined = (unit, separator, maxLength) =>
  fc.array(unit, { minLength: 1, maxLength }).map((parts) => parts.join(separator));

const path = oneOf('a.txt', 'src/a.ts', '.env', '.git/config', '/srv/a', '~/a');
const program = oneOf('ls', 'cat', 'rm', 'cp a.txt', 'make', 'git log', 'git push', 'cd', 'sed -i s/a/b/');
const command = fc
  .tuple(oneOf('', '', 'timeout 5 ', 'CI=1 ', 'sudo '), program, path, oneOf('', '', ' > out', ' 2>&1', ' $X'))
  .map(([before, name, operand, after]) => `${before}${name} ${operand}${after}`);
const line = oneOf(' && ', '; ', ' | ', '\n').chain((operator) => joined(command, operator, 3));
const call = fc.oneof(
  line.map((text) => `Bash(${text})`),
  fc.tuple(oneOf('Read', 'Write', 'Grep'), path).map(([tool, file]) => `${tool}(${file})`),
);
const rule = fc.oneof(
  program.map((name) => `Bash(${name} *)`),
  command.map((text) => `Bash(${text})`),
  fc
    .tuple(oneOf('Read', 'Edit'), oneOf('.env', 'src/**', '*.txt', '//srv/**', '**'))
    .map(([tool, glob]) => `${tool}(${glob})`),
  oneOf('Bash', 'Read', 'Write'),
);
const permissions = fc.record({
  allow: fc.array(rule, { maxLength: 8 }),
  ask: fc.array(rule, { maxLength: 1 }),
  deny: fc.array(rule, { maxLength: 1 }),
  defaultMode: oneOf(...Object.keys(PERMISSION_MODES)),
});

const strictness = (given, text) => ['allow', 'ask', 'deny'].indexOf(explain(policyWith(given), text).decision);
const plus = (given, behavior, ...rules) => ({ ...given, [behavior]: [...given[behavior], ...rules] });

it('answers any input with a reason and a step', () => {
  const noise = joined(
    oneOf(...'"\'`$(){}[]<>|&;*\\#=\n ', 'cd ', 'rm ', 'xargs ', '<<E', 'time ', 'a', '../'),
    '',
    30,
  );
  const value = fc.oneof(noise, fc.string({ unit: 'binary' }), fc.jsonValue());
  const input = fc.dictionary(oneOf('command', 'file_path', 'path', 'pattern', 'url', 'skill'), value);
  const tool = fc.oneof(oneOf('Bash', 'PowerShell'), oneOf(...TOOLS.keys(), 'constructor', ''));
  const odd = fc.array(fc.tuple(tool, noise).map(([name, content]) => `${name}(${content})`));
  fc.assert(
    fc.property(tool, input, noise, odd, (tool_name, given, text, rules) => {
      const policy = policyWith({ allow: rules, deny: rules.slice(0, 2) });
      const { reason, steps } = decide(policy, { tool_name, tool_input: { command: text, ...given } });
      expect(reason).toMatch(/\.$/);
      expect(steps.length).toBeGreaterThan(0);
    }),
  );
});

it('denies a line that holds a denied command, whatever else is set', () => {
  const place = oneOf('X', 'L && X', 'X | L', '(L; X)', 'echo "$(X)"', 'L; timeout 5 X', 'if L; then A=1 X; fi');
  fc.assert(
    fc.property(permissions, line, place, (given, other, shape) => {
      const text = shape.replace('X', 'curl a').replace(/\bL\b/, () => other);
      expect(explain(policyWith(plus(given, 'deny', 'Bash(curl *)')), `Bash(${text})`)).toMatchObject({
        decision: 'deny',
        certain: true,
      });
    }),
  );
});

// Lines with `&` are left out: under a bare `Bash` rule, Claude Code asks about `make &` once `make` has a rule too.
it('never gets stricter with another allow rule', () => {
  fc.assert(
    fc.property(permissions, rule, call, (given, added, text) => {
      expect(strictness(plus(given, 'allow', added), text)).toBeLessThanOrEqual(strictness(given, text));
    }),
  );
});

it('never gets laxer with another deny or ask rule', () => {
  fc.assert(
    fc.property(permissions, oneOf('deny', 'ask'), rule, call, (given, behavior, added, text) => {
      expect(strictness(plus(given, behavior, added), text)).toBeGreaterThanOrEqual(strictness(given, text));
    }),
  );
});

it('suggests only rules that work once they are written to the file', () => {
  const destination = { scope: 'user', file: `${HOME}/.claude/settings.json` };
  let suggestions = 0;
  fc.assert(
    fc.property(permissions, oneOf('allow', 'deny'), call, (given, behavior, text) => {
      const rules = suggestRules(policyWith(given), parseCall(text), behavior, destination);
      if (rules.length === 0) return;
      suggestions++;
      expect(explain(policyWith(plus(given, behavior, ...rules)), text).decision).toBe(behavior);
    }),
  );
  expect(suggestions).toBeGreaterThan(20);
});

it('matches wildcards as a regular expression would, and the index hides no match', () => {
  const pattern = joined(oneOf('ab', 'abab', 'b', '*'), '', 5);
  fc.assert(
    fc.property(fc.array(pattern, { minLength: 30 }), joined(oneOf('ab', 'b'), '', 6), (patterns, text) => {
      const index = new ClueIndex();
      for (const each of patterns) index.add(each, parseWildcard(each));
      expect(index.candidates(text).filter((each) => matchesWildcard(parseWildcard(each), text))).toEqual(
        patterns.filter((each) => new RegExp(`^${each.replaceAll('*', '.*')}$`).test(text)),
      );
    }),
  );
});

it('matches paths as git does', () => {
  const names = joined(oneOf('a', 'B', '*', '**', 'a*', '?', '[a-b]', '*.c'), '/', 3);
  const pattern = fc.tuple(oneOf('', '', '/', '!'), names, oneOf('', '', '/')).map((parts) => parts.join(''));
  const file = joined(oneOf('a', 'b', 'ab', 'a.c'), '/', 4);
  fc.assert(
    fc.property(fc.array(pattern, { minLength: 1, maxLength: 3 }), file, (patterns, relative) => {
      const match = lastMatch(
        patterns.map((each) => ({ glob: parseGitignore(each) })),
        relative,
      );
      expect(match !== undefined).toBe(ignore().add(patterns).ignores(relative));
      for (const literal of match?.glob.literals ?? []) expect(relative).toContain(literal);
    }),
  );
});
