import { docsUrl } from '#schemas/catalog/version';
import type { ConfigDocument } from '../../documents/document';
import { configurationFor, type Configuration } from '../../effective/configuration';
import type { Workspace } from '../../workspace/workspace';

/** Where the user is. */
export interface Point {
  readonly workspace: Workspace;
  readonly document: ConfigDocument;
  readonly offset: number;
}

export const configurationOf = ({ workspace, document }: Point): Configuration => configurationFor(workspace, document);

export type TermKind = 'key' | 'value' | 'template' | 'event' | 'tool' | 'name' | 'variable' | 'file' | 'folder';

/** A word that means something at some place. Completion offers it, and hover explains it. */
export interface Term {
  readonly name: string;
  readonly kind: TermKind;
  /** A word or two of plain text. */
  readonly detail?: string;
  /** Markdown. Few terms of a list are ever looked at, so it is put together on demand. */
  readonly help?: () => string;
  readonly deprecated?: boolean;
  /** It is no name but an offer to ask a server for its tools. Accepting it writes `toolPrefix`. */
  readonly discovery?: { readonly cwd: string; readonly server: string; readonly toolPrefix: string };
}

export const docsLink = (page: string | undefined): string | undefined => page && `[Documentation](${docsUrl(page)})`;

/** Of terms with one name, the first. */
export function distinct<Each extends Term>(terms: readonly Each[]): Each[] {
  const seen = new Set<string>();
  return terms.filter(({ name }) => !seen.has(name) && seen.add(name));
}

export const choiceTerms = (choices: Readonly<Record<string, string>>): Term[] =>
  Object.entries(choices).map(([name, help]) => ({ name, kind: 'value', help: () => help }));
