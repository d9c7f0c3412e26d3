// The only way into the core. Positions are offsets, and paths are as `text/paths.ts` describes them.
export { FILE_KINDS } from '#schemas/files';
export { configurationAt, configurationFor, type Configuration } from './effective/configuration';
export type { Entry, Origin } from './effective/entry';
export { COMMAND_LINE, isInlineJson, type Flags } from './effective/flags';
export { viewTree } from './features/views/views';
export { complete } from './features/completion/complete';
export type { Completion } from './features/completion/write';
export { hover } from './features/hover/hover';
export { check, fixesOf, type Diagnostic } from './rules/check';
export { fixAll } from './rules/fix-all';
export { RULES } from './rules/index';
export type { FileChange, Fix, Severity } from './rules/rule';
export { hookAction } from './effective/hooks';
export { answerFor, type Answer } from './features/simulator/answer';
export { parseCall, type ToolCall } from './permissions/call';
export { candidateFiles, isOutOfReach } from './workspace/discovery';
export { placeOf } from './workspace/placement';
export { Workspace } from './workspace/workspace';
