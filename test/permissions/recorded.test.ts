import { describe, expect, it } from 'vitest';
import { decide } from '#core/permissions/decide';
import { recorded } from '../support/cases';
import { policyFor } from './support';

function replay(scenario) {
  const policy = policyFor(scenario);
  return scenario.calls.map(({ tool, input }) => decide(policy, { tool_name: tool, tool_input: input }));
}

describe.each(['permissions', 'permissions-everyday', 'permissions-unusual'])('%s', (name) => {
  const scenarios = recorded(name);

  it.each(scenarios)('$id', (scenario) => {
    const answers = replay(scenario);
    expect(scenario.calls.map((call, index) => ({ ...call, decision: answers[index].decision }))).toEqual(
      scenario.calls,
    );
  });

  it('is sure of more than 95% of the calls', () => {
    const answers = scenarios.flatMap(replay);
    expect(answers.filter(({ certain }) => certain).length / answers.length).toBeGreaterThan(0.95);
  });
});
