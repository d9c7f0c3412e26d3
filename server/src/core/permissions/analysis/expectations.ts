// The expectations of a team's permission tests, and what becomes of each.
import { CALL_FORMS } from '#schemas/permission-tests';
import type { Cause, ConfigDocument } from '../../documents/document';
import { behaviorOf, describeFault, headSpan } from '../../documents/losses';
import { configurationAt, type Configuration } from '../../effective/configuration';
import type { Flags } from '../../effective/flags';
import { factsAt, textAt, type Site } from '../../shape/site';
import type { Behavior } from '../../syntax/permission-rule';
import type { Span } from '../../text/span';
import { code, listed } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import { parseCall } from '../call';
import { decide, type Decision } from '../decide';
import { policyOf } from '../policy';
import { projectAlone } from './project-alone';

export interface TestResult {
  /** As written. */
  readonly call: string;
  readonly span: Span;
  readonly expected: Behavior;
  readonly answer: Decision;
  /** `uncertain`: the files give the expected decision, but something that they cannot settle may change it. */
  readonly outcome: 'passed' | 'uncertain' | 'failed';
}

export interface TestRun {
  /** The project's shared files, and nothing else. */
  readonly configuration: Configuration;
  readonly results: readonly TestResult[];
}

export function runTests(workspace: Workspace, document: ConfigDocument): TestRun {
  const { root } = document.place;
  const permissionMode = textAt(document.root, 'mode') as Flags['permissionMode'];
  const configuration = configurationAt(projectAlone(workspace, root), root, { permissionMode });
  const results = (document.isIntact ? document.strings('tool-call') : []).flatMap((site): TestResult[] => {
    const { value, span } = site.node;
    const call = parseCall(value);
    if (!call) return [];
    const [expected, answer] = [behaviorOf(site), decide(policyOf(configuration), call)];
    const outcome = answer.decision !== expected ? 'failed' : answer.certain ? 'passed' : 'uncertain';
    return [{ call: value, span, expected, answer, outcome }];
  });
  return { configuration, results };
}

/** All that keeps a line of the file from being tested. None of it may pass in silence. */
export function faultsInTests(document: ConfigDocument): Cause[] {
  const { refusal, syntax, root, losses } = document;
  if (!document.isIntact) return refusal ? [refusal] : [...syntax.faults];
  if (syntax.root && syntax.root.kind !== 'object' && syntax.root.kind !== 'null') {
    return [{ span: syntax.root.span, cause: 'calls go in lists under `allow:`, `ask:` and `deny:`' }];
  }
  return [
    ...root.children.flatMap((field) => faultInKey(field) ?? []),
    ...losses.flatMap(({ fault }) => (isCall(fault.site) ? [] : describeFault(fault))),
    ...root.children.flatMap(({ children }) => children.filter(isCall).flatMap((site) => faultInCall(site) ?? [])),
  ].toSorted((a, b) => a.span.start - b.span.start);
}

const isCall = (site: Site): boolean => factsAt(site).subject === 'tool-call';

function faultInKey(field: Site): Cause | undefined {
  const { key, discard, parent } = field;
  const [span, name] = [headSpan(field), code(key?.value ?? '')];
  if (discard === 'repeated') return { span, cause: `${name} comes again below; make one list of the two` };
  const keys = parent?.shape?.kind === 'object' ? parent.shape.keys : [];
  return discard === 'unknown' ? { span, cause: `${name} must be ${listed(keys.map(code), 'or')}` } : undefined;
}

function faultInCall({ node }: Site): Cause | undefined {
  if (node.kind === 'string' && parseCall(node.value)) return undefined;
  // YAML cuts a plain value at ` #`, and makes a mapping of one that holds `: `.
  const isCut =
    node.kind === 'object' || (node.kind === 'string' && node.style === 'plain' && /^\w+\(.*[^)]$/.test(node.value));
  const cause = isCut
    ? 'a call ends with `)`, and needs quotes around it if it holds `: ` or ` #`'
    : `it is not a call. ${CALL_FORMS.slice(0, -1)}`;
  return { span: node.span, cause };
}
