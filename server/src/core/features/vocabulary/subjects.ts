import type { Subject } from '#schemas/facts';
import { environmentTerms } from './fields';
import { mcpServerTerms } from './mcp';
import { agentTerms, outputStyleTerms, pluginTerms, skillTerms } from './names';
import type { Point, Term } from './term';

/** The subjects that are names, each with the names that it has here. */
export const NAMES: Readonly<Partial<Record<Subject, (point: Point) => Term[]>>> = {
  agent: agentTerms,
  skill: skillTerms,
  'output-style': outputStyleTerms,
  'mcp-server': mcpServerTerms,
  plugin: pluginTerms,
  'env-name': environmentTerms,
};
