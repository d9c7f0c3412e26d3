// Runs inside the sandbox: reads a case from standard input, and writes its `Outcome`.
import { text } from 'node:stream/consumers';
import { startHeadless } from '../claude/headless';
import { callId } from '../claude/mock-model';
import type { Case } from './cases';
import { decisionOn } from './decisions';
import { differences } from './differences';
import { SECTIONS, type Section } from './sections';

export interface Outcome {
  readonly changes: string[];
  /** The questions that this release would not answer, each with the reason. */
  readonly failures: string[];
}

async function replay(recorded: Case): Promise<Outcome> {
  const claude = await startHeadless(recorded);
  const outcome: Outcome = { changes: [], failures: [] };
  const sections = Object.keys(SECTIONS) as Section[];
  for (const section of sections.filter((name) => recorded.expect?.[name])) {
    try {
      const answer = await SECTIONS[section](claude, recorded);
      outcome.changes.push(...differences(section, recorded.expect?.[section], answer));
    } catch (error) {
      outcome.failures.push(`${section}: ${error}`);
    }
  }
  for (const [index, { tool, input, decision }] of (recorded.calls ?? []).entries()) {
    const { messages } = await claude.converse();
    const answer = decisionOn(callId(index), messages);
    outcome.changes.push(...differences(`${tool} ${JSON.stringify(input)}`, decision, answer));
  }
  return outcome;
}

void text(process.stdin)
  .then((line) => replay(JSON.parse(line)))
  .catch((error: unknown): Outcome => ({ changes: [], failures: [String(error)] }))
  .then((outcome) => process.stdout.write(JSON.stringify(outcome), () => process.exit()));
