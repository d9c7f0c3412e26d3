import { HOOK_EVENTS, matchedField } from '#schemas/catalog/events';
import { BEFORE_PROMPT, PROJECT_MARK, SAMPLE_CALLS, SAMPLE_FIELDS } from '#schemas/catalog/hook-inputs';
import { TOOLS } from '#schemas/catalog/tools';
import { reachableServers } from '../../effective/servers/servers';
import { discoveredTools } from '../../effective/servers/tools';
import { admitsTool, parseMatcher } from '../../syntax/hook-matcher';
import { parseRule } from '../../syntax/permission-rule';
import type { Platform } from '../../text/host';
import { Patience } from '../../text/patience';
import type { CommandHook } from './hooks';

export const SAMPLE_ID = '00000000-0000-4000-8000-000000000000';

/** A file that reads as empty and forgets what it is given. */
export const nullDevice = (platform: Platform): string => (platform === 'win32' ? 'NUL' : '/dev/null');

/** An input that sets the hook off, as formatted JSON. */
export function sampleInput(hook: CommandHook): string {
  const { event, configuration } = hook;
  const fields = { ...SAMPLE_FIELDS.get(event) };
  const sample = {
    hook_event_name: event,
    ...matchedFields(hook, fields),
    session_id: SAMPLE_ID,
    ...(!BEFORE_PROMPT.has(event) && { prompt_id: SAMPLE_ID }),
    transcript_path: nullDevice(configuration.workspace.host.platform),
    cwd: PROJECT_MARK,
  };
  const place = (_key: string, value: unknown) =>
    typeof value === 'string' ? value.replace(PROJECT_MARK, () => configuration.cwd) : value;
  return `${JSON.stringify(sample, place, 2)}\n`;
}

function matchedFields(hook: CommandHook, fields: Readonly<Record<string, unknown>>): object {
  const event = HOOK_EVENTS.get(hook.event);
  const field = event && matchedField(event);
  if (!event || !field) return fields;
  const { workspace } = hook.configuration;
  const matcher = parseMatcher(hook.matcher ?? '', event);
  const names = matcher.kind === 'names' ? matcher.names.map(({ text }) => text) : [];
  const patience = new Patience(workspace.host);
  const pick = (known: readonly string[]) => [...known, ...names].find((name) => admitsTool(patience, matcher, name));
  if (event.matcher.kind !== 'tool') {
    const values = event.matcher.kind === 'field' ? Object.keys(event.matcher.values) : [];
    return { ...fields, [field]: pick([String(fields[field]), ...values]) ?? fields[field] };
  }
  const condition = hook.handler.if ? parseRule(hook.handler.if, 'ask') : undefined;
  const tool = condition?.tool ?? pick([...SAMPLE_CALLS.keys(), ...TOOLS.keys(), ...mcpTools(hook)]) ?? 'Bash';
  const { input, response = {} } = SAMPLE_CALLS.get(tool) ?? {};
  const command = TOOLS.get(tool)?.specifier === 'command' && condition?.content?.replaceAll(/:?\*/g, '').trim();
  return {
    tool_name: tool,
    tool_input: command ? { command } : (input ?? {}),
    ...fields,
    ...('tool_response' in fields && { tool_response: response }),
  };
}

/** The real names where they are known, then made-up ones for a matcher such as `mcp__github__.*`. */
const mcpTools = ({ configuration, matcher }: CommandHook): string[] => [
  ...reachableServers(configuration).flatMap(
    (server) => discoveredTools(configuration.workspace, server)?.map(({ name }) => server.toolPrefix + name) ?? [],
  ),
  `${/mcp__[\w-]+?__/.exec(matcher ?? '')?.[0] ?? 'mcp__example__'}example`,
];
