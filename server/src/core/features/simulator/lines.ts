import type { Configuration } from '../../effective/configuration';
import { hookAction } from '../../effective/hooks';
import type { Location } from '../../text/span';
import { capitalized } from '../../text/wording';
import { dotted, plain, quoted, shortPath, whereabouts } from '../phrases';
import { answerFor, type Answer } from './answer';

/** One line of an answer in the editor. Its text is plain, with secrets masked. */
export interface Line {
  /** A codicon id. */
  readonly icon: string;
  readonly label: string;
  readonly description?: string;
  readonly detail?: string;
  /** The rule or the hook that it speaks of. */
  readonly location?: Location;
}

type Verdict = Pick<Answer, 'decision' | 'certain' | 'reason' | 'rule'>;

const ICONS = { allow: 'pass', ask: 'question', deny: 'circle-slash' };
const WORDS = { allow: 'allowed', ask: 'asks first', deny: 'denied' };
const STEP_NAMES = { tool: 'Tool', line: 'Whole line', command: 'Command', read: 'Reads', write: 'Writes' };

const wordsFor = ({ decision, certain }: Verdict, where = '') =>
  `${WORDS[decision]}${where}${certain ? '' : ', but not certain'}`;

/** A line has room for about a sentence. */
const sentences = (reason: string): string[] => quoted(reason).split(/(?<=\.) (?=[A-Z“])/);

function lineOf(configuration: Configuration, verdict: Verdict, label: string, about: string): Line {
  const { decision, reason, rule } = verdict;
  return {
    icon: ICONS[decision],
    label,
    description: dotted(about, rule && plain(whereabouts(configuration, rule))),
    detail: quoted(reason),
    location: rule,
  };
}

/** The decision, then its steps where there are several, then the hooks. */
export function answerLines(configuration: Configuration, answer: Answer): Line[] {
  const [first, ...more] = sentences(answer.reason);
  const steps = answer.steps.length > 1 ? answer.steps : [];
  const headline = capitalized(wordsFor(answer, ` in ${answer.mode} mode`));
  return [
    { ...lineOf(configuration, answer, headline, steps.length > 0 ? '' : answer.call), detail: first },
    ...more.map((description) => ({ icon: 'blank', label: '', description })),
    ...steps.map((step) => lineOf(configuration, step, `${STEP_NAMES[step.kind]}: ${wordsFor(step)}`, step.subject)),
    ...answer.hooks.map((hook) => ({
      icon: 'zap',
      label: `${hook.event} hook`,
      description: dotted(hookAction(hook.handler), plain(whereabouts(configuration, hook))),
      location: hook,
    })),
  ];
}

/** Whether Claude may read the file and edit it. */
export const accessLines = (configuration: Configuration, file: string): (Line & { call: string })[] =>
  ['Read', 'Edit'].map((tool_name) => {
    const answer = answerFor(configuration, { tool_name, tool_input: { file_path: file } });
    const line = lineOf(configuration, answer, `${tool_name}: ${wordsFor(answer)}`, `in ${answer.mode} mode`);
    return { ...line, call: `${tool_name}(${shortPath(configuration, file)})` };
  });
