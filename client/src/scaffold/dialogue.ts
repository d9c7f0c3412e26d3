import { InputBoxValidationSeverity, window, type InputBoxValidationMessage } from 'vscode';
import { inert } from '../inert';
import type { Server } from '../server';
import { build } from './build';
import type { Blueprint, ScaffoldParams, ScaffoldQuestion } from '#protocol';

/** Asks the server's questions, and builds what it plans. False when nothing was made. */
export async function runRecipe(server: Server, title: string, params: ScaffoldParams): Promise<boolean> {
  const { next } = await server.scaffold(params);
  if (next.kind === 'blueprint') return carryOut(next);
  if (next.kind === 'refusal') return complain(new Error(`Nothing was changed. ${next.message}`));
  const { field } = next;
  const answered = (answer: string) => ({ ...params, answers: { ...params.answers, [field]: answer } });

  async function judge(answer: string): Promise<InputBoxValidationMessage | undefined> {
    const { next: reply, warnings } = await server.scaffold(answered(answer));
    const [problem, warning] = [reply.kind === 'input' && reply.problem, warnings[field]];
    if (problem) return { message: inert(problem), severity: InputBoxValidationSeverity.Error };
    return warning ? { message: inert(warning), severity: InputBoxValidationSeverity.Warning } : undefined;
  }

  const answer = await ask(title, next, judge);
  return answer !== undefined && runRecipe(server, title, answered(answer));
}

async function ask(
  title: string,
  question: ScaffoldQuestion,
  validateInput: (answer: string) => Promise<InputBoxValidationMessage | undefined>,
): Promise<string | undefined> {
  const { prompt } = question;
  const shared = { title, ignoreFocusOut: true };
  if (question.kind === 'input')
    return window.showInputBox({ ...shared, prompt, placeHolder: question.example, validateInput });
  return (await window.showQuickPick(question.choices, { ...shared, placeHolder: prompt }))?.answer;
}

async function carryOut(blueprint: Blueprint): Promise<boolean> {
  const built = await build(blueprint).catch(complain);
  if (!built) return false;
  const { undo } = built;
  void window
    .showInformationMessage(inert(blueprint.summary), ...(undo ? ['Undo'] : []))
    .then((chosen) => void (chosen && undo?.().catch(complain)));
  return true;
}

function complain({ message }: Error): false {
  void window.showErrorMessage(inert(message));
  return false;
}
