import { announce, complain } from '../changes/outcome';
import type { Server } from '../server';
import { build } from './build';
import { Questions } from './questions';
import { scaffoldRequest, type Blueprint, type ScaffoldParams } from '#protocol';

/** Asks the server's questions, and builds what it plans. False when nothing was made. */
export async function runRecipe(server: Server, title: string, params: ScaffoldParams): Promise<boolean> {
  const questions = new Questions(title);
  const blueprint = await interview(server, questions, params).catch(complain);
  questions.dispose();
  if (!blueprint) return false;
  const built = await build(blueprint).catch(complain);
  if (built) announce(blueprint.summary, built.undo);
  return built !== undefined;
}

async function interview(server: Server, questions: Questions, params: ScaffoldParams): Promise<Blueprint | undefined> {
  const { next } = await server.request(scaffoldRequest, params);
  if (next.kind === 'blueprint') return next;
  if (next.kind === 'refusal') throw new Error(`Nothing was changed. ${next.message}`);
  const answered = (answer: string) => ({ ...params, answers: { ...params.answers, [next.field]: answer } });
  const answer = await questions.ask(next, async (typed) => {
    const { next: after, warnings } = await server.request(scaffoldRequest, answered(typed));
    return { problem: after.kind === 'input' ? after.problem : undefined, warning: warnings[next.field] };
  });
  return answer === undefined ? undefined : interview(server, questions, answered(answer));
}
