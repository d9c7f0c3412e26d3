import { check, type Diagnostic, type Severity, type Workspace } from '#core/index';
import type { Lines } from '#core/text/lines';
import { below } from '#core/text/paths';
import { withProgress } from '../progress';

/** What `check` finds. Files are checked as their findings are asked for, so that few are in memory at once. */
export class Report {
  /** These two are complete once `map` has run. */
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, info: 0, hint: 0 };
  filesChecked = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly files: readonly string[],
  ) {}

  /** Checks the files, and gives what `render` makes of each finding. */
  map<Rendered>(render: (file: string, diagnostic: Diagnostic) => Rendered | undefined): Rendered[] {
    const { workspace, files } = this;
    const results: Rendered[] = [];
    for (const file of withProgress(files, (done) => `Checked ${done} of ${files.length} files…`)) {
      const diagnostics = check(workspace, file);
      if (diagnostics) this.filesChecked++;
      for (const diagnostic of diagnostics ?? []) {
        this.counts[diagnostic.severity]++;
        const rendered = render(file, diagnostic);
        if (rendered !== undefined) results.push(rendered);
      }
      workspace.release(file);
    }
    return results;
  }

  /** A path as the user would type it. */
  nameOf(file: string): string {
    return below(this.workspace.startFolder, file) ?? file;
  }

  linesOf(file: string): Lines {
    return this.workspace.lines(file);
  }
}

export type Reporter = (report: Report) => string;
