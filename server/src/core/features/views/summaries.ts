// Plain-text summaries that the sidebar and the command line share.
import type { AgentTools } from '../../effective/components/agent-tools';
import { listed } from '../../text/wording';

const CHARACTERS_PER_TOKEN = 4;

export const estimatedTokens = (characters: number): string =>
  String(Math.ceil(characters / CHARACTERS_PER_TOKEN)).replaceAll(/\B(?=(?:\d{3})+$)/g, ',');

export function toolsOf({ only, except }: AgentTools): string {
  const granted = only ? only.join(', ') || 'no tools' : 'all tools';
  return except.length > 0 ? `${granted} but ${listed(except)}` : granted;
}
