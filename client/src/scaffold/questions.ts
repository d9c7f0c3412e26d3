import { InputBoxValidationSeverity, window, type Disposable, type QuickInput } from 'vscode';
import { plainItem, withoutLinks } from '../inert';
import type { ScaffoldQuestion } from '#protocol';

/** What there is to say about an answer. A problem keeps it from being taken. */
type Judge = (answer: string) => Promise<{ problem?: string; warning?: string }>;

/**
 * Asks one question after another. Each box stays until the next takes its place: in a gap, the editor behind would
 * take the focus, and the first keys of the next answer with it.
 */
export class Questions implements Disposable {
  readonly #boxes: QuickInput[] = [];

  constructor(private readonly title: string) {}

  /** Undefined when the user closes the box. */
  ask(question: ScaffoldQuestion, judge: Judge): Promise<string | undefined> {
    return new Promise((resolve) => {
      const box = question.kind === 'pick' ? pickBox(question, resolve) : inputBox(question, judge, resolve);
      this.#boxes.push(Object.assign(box, { title: this.title, ignoreFocusOut: true }));
      box.onDidHide(() => resolve(undefined));
      box.show();
    });
  }

  dispose(): void {
    for (const box of this.#boxes) box.dispose();
  }
}

function pickBox({ prompt, choices }: ScaffoldQuestion & { kind: 'pick' }, take: (answer: string) => void) {
  const box = Object.assign(window.createQuickPick<(typeof choices)[number]>(), {
    placeholder: prompt,
    items: choices.map(plainItem),
  });
  box.onDidAccept(() => box.selectedItems[0] && take(box.selectedItems[0].answer));
  return box;
}

function inputBox(
  { prompt, example }: ScaffoldQuestion & { kind: 'input' },
  judge: Judge,
  take: (answer: string) => void,
) {
  const box = Object.assign(window.createInputBox(), { prompt, placeholder: example });
  async function isFit(answer: string): Promise<boolean> {
    const { problem, warning } = await judge(answer);
    const message = problem ?? warning;
    const severity = InputBoxValidationSeverity[problem ? 'Error' : 'Warning'];
    if (answer === box.value) box.validationMessage = message && { message: withoutLinks(message), severity };
    return !problem;
  }
  box.onDidChangeValue(isFit);
  box.onDidAccept(async () => {
    const answer = box.value;
    if (await isFit(answer)) take(answer);
  });
  return box;
}
