import type { Diagnostic } from '#core/index';
import type { Lines } from '#core/text/lines';

/** What `check` found. */
export interface Report {
  /** Only the files with findings. */
  readonly results: readonly FileResult[];
  readonly filesChecked: number;
  /** A path as the user would type it. */
  nameOf(file: string): string;
  linesOf(file: string): Lines;
}

export interface FileResult {
  readonly file: string;
  readonly diagnostics: readonly Diagnostic[];
}

export type Reporter = (report: Report) => string;
