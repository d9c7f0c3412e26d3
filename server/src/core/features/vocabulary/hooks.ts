import type { HookEvent, MatcherTarget } from '#schemas/catalog/events';
import { MODEL_IDS } from '#schemas/catalog/models';
import { code, listed } from '../../text/wording';
import { mcpServerTerms, mcpToolTerms } from './mcp';
import { agentTerms, skillTerms } from './names';
import { choiceTerms, type Point, type Term } from './term';
import { toolTerms } from './tools';

/** The names that the event's matcher is tested against. */
export function matcherTerms(point: Point, { matcher }: HookEvent): Term[] {
  switch (matcher.kind) {
    case 'tool':
      return [...toolTerms(), ...mcpToolTerms(point, ['__.*'])];
    case 'agent':
      return agentTerms(point);
    case 'skill':
      return skillTerms(point);
    case 'mcp-server':
      return mcpServerTerms(point);
    case 'model':
      return choiceTerms(MODEL_IDS);
    case 'field':
      return choiceTerms(matcher.values);
    default:
      return [];
  }
}

const TARGETS: Readonly<Record<Exclude<MatcherTarget['kind'], 'field'>, string>> = {
  nothing: 'ignored, so the hooks always run',
  tool: "tested against the tool's name",
  agent: "tested against the agent's name",
  skill: 'tested against the name of the skill or command',
  model: 'tested against the model',
  'mcp-server': "tested against the MCP server's name",
  'file-names': 'the names of the files to watch',
};

/** Completes "The matcher is …". */
export function describeMatcher({ matcher }: HookEvent): string {
  if (matcher.kind !== 'field') return TARGETS[matcher.kind];
  const values = listed(Object.keys(matcher.values).map(code), 'or');
  return `tested against ${code(matcher.field)}, ${matcher.closed ? 'which is' : 'such as'} ${values}`;
}

/** A Markdown list of what the hooks of an event can do. */
export const eventFacts = (event: HookEvent): string =>
  [
    `- **Matcher:** ${describeMatcher(event)}.`,
    `- **Handlers:** ${listed(event.handlers.map(code))}.`,
    `- **Exit code 2:** ${event.exitTwo}`,
  ].join('\n');
