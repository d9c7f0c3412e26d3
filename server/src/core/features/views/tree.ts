import type { Diagnostic } from '../../rules/check';
import type { Location } from '../../text/span';
import type { Workspace } from '../../workspace/workspace';
import { oneLine, paragraphs } from '../phrases';
import type { Item, Tone } from './item';
import { problemsIn } from './problems';

/** One line of a view, ready to show. */
export interface Row {
  readonly id: string;
  readonly label: string;
  readonly description?: string;
  readonly tooltip?: string;
  readonly icon?: string;
  readonly tone?: Tone;
  readonly children?: 'collapsed' | 'expanded';
  readonly location?: Location;
  readonly actions?: readonly string[];
  readonly problems?: number;
  readonly server?: string;
}

const MAX_LISTED_PROBLEMS = 3;
/** Joins the keys of an id. `oneLine` leaves none in a key. */
const SEPARATOR = '\n';

/** The rows of one view at one moment. Each level is worked out when it is first asked for. */
export class Tree {
  readonly #levels = new Map<string | undefined, ReadonlyMap<string, Item>>();

  constructor(
    private readonly workspace: Workspace,
    private readonly top: () => readonly Item[],
  ) {}

  /** The top level, or the children of a row; none when that row is gone. */
  rows(parent?: string): Row[] {
    return [...this.#level(parent)].map(([id, item]) => present(this.workspace, id, item));
  }

  item(id: string): Item | undefined {
    const end = id.lastIndexOf(SEPARATOR);
    return this.#level(end < 0 ? undefined : id.slice(0, end)).get(id);
  }

  #level(parent: string | undefined): ReadonlyMap<string, Item> {
    let level = this.#levels.get(parent);
    if (!level) {
      const items = parent === undefined ? this.top() : (this.item(parent)?.children?.() ?? []);
      this.#levels.set(parent, (level = byId(items, parent === undefined ? '' : parent + SEPARATOR)));
    }
    return level;
  }
}

function byId(items: readonly Item[], prefix: string): Map<string, Item> {
  const level = new Map<string, Item>();
  for (const item of items) {
    const base = prefix + oneLine(item.key);
    let id = base;
    for (let repeat = 2; level.has(id); repeat++) id = `${base} ${repeat}`;
    level.set(id, item);
  }
  return level;
}

function present(workspace: Workspace, id: string, item: Item): Row {
  const { label, description, icon, location, actions, server } = item;
  const problems = problemsIn(workspace, item.covers?.() ?? []);
  const notes = problems.slice(0, MAX_LISTED_PROBLEMS).map(describeProblem);
  return {
    id,
    label: oneLine(label) || '(empty)',
    description: description && oneLine(description),
    tooltip: paragraphs(...(item.tooltip?.() ?? []), ...notes) || undefined,
    icon,
    tone: toneOf(item, problems),
    children: item.children && (item.isExpanded ? 'expanded' : 'collapsed'),
    location: location && { file: location.file, span: location.span },
    actions,
    server,
    problems: problems.length || undefined,
  };
}

const describeProblem = ({ severity, message }: Diagnostic) =>
  `**${severity === 'error' ? 'Error' : 'Warning'}:** ${message}`;

/** A group keeps its colour, or one mistake would light up every level above it. */
function toneOf({ tone, location }: Item, problems: readonly Diagnostic[]): Tone | undefined {
  if (!location || problems.length === 0) return tone;
  return problems.some(({ severity }) => severity === 'error') ? 'error' : (tone ?? 'warning');
}
