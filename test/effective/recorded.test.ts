import path from 'node:path';
import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { isInlineJson } from '#core/effective/flags';
import { effectiveReport } from '../../server/src/cli/effective-report';
import { withWhatIfOptions } from '../../server/src/cli/what-if';
import { recorded } from '../support/cases';
import { memoryHost } from '../support/memory-host';
import { configurationOf } from './support';

const { absolute } = memoryHost();
const asSet = (list) => [...new Set(list.map((each) => JSON.stringify(each)))].toSorted();
const described = (rows) => Object.fromEntries(rows.map(({ name, description }) => [name, description]));
const names = (rows) => rows.map(({ name }) => name);

/** The active rows of each section, in the form in which they were recorded. */
const VIEWS = {
  permissions: (rows) => rows.map(({ behavior, rule, scope }) => ({ behavior, rule, scope })),
  hooks: (rows) =>
    rows
      .filter(({ handler }) => handler.command)
      .map(({ event, matcher, handler }) => ({ event, matcher, command: handler.command })),
  skills: described,
  agents: described,
  outputStyles: names,
  mcpServers: names,
  memory: (rows) => rows.map(({ file }) => file),
};

function flagsOf(args = []) {
  const flags = withWhatIfOptions(new Command()).parse(args, { from: 'user' }).opts();
  flags.addDir &&= flags.addDir.map((folder) => path.posix.resolve(absolute('.'), folder));
  return flags.settings && !isInlineJson(flags.settings) ? { ...flags, settings: absolute(flags.settings) } : flags;
}

describe.each(['effective', 'effective-more'])('%s.jsonl', (name) => {
  test.each(recorded(name).map((scenario) => [scenario.id, scenario]))('%s', (_, scenario) => {
    const report = effectiveReport(configurationOf({ ...scenario, flags: flagsOf(scenario.args) }), true);
    const [said, is] = [{}, {}];
    for (const [key, value] of Object.entries(scenario.expect)) {
      const view =
        key === 'settings' ? report.settings : VIEWS[key](report[key].filter(({ status }) => status === 'active'));
      said[key] = Array.isArray(view) ? asSet(view) : view;
      is[key] = Array.isArray(value) ? asSet(key === 'memory' ? value.map(absolute) : value) : value;
    }
    expect(said).toEqual(is);
  });
});
