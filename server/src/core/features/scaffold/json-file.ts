import type { ConfigDocument } from '../../documents/document';
import type { Configuration } from '../../effective/configuration';
import { editBetween } from '../../text/span';
import { code } from '../../text/wording';
import { documentAt } from '../../workspace/placement';
import type { FileEdit } from '../changes/change';
import { NEW_FILE, withValue } from '../changes/text-changes';
import { shortPath } from '../phrases';
import { refuse, type Dialogue } from './recipe';

/** A JSON file that is to gain an entry, whether or not it exists. */
export class JsonFile {
  readonly document: ConfigDocument | undefined;
  readonly #name: string;

  constructor(
    configuration: Configuration,
    readonly file: string,
  ) {
    this.document = documentAt(configuration.workspace, file);
    this.#name = code(shortPath(configuration, file));
  }

  /** Nothing that is added to a file which Claude Code ignores would work. */
  *requireIntact(): Dialogue<void> {
    const fault = this.document?.dropped;
    if (fault) yield* refuse(`Mend ${this.#name} first. Claude Code ignores all of it: ${fault.cause}.`);
  }

  *add(path: readonly string[], value: unknown): Dialogue<FileEdit & { after: string }> {
    const before = this.document?.text ?? NEW_FILE;
    const insertion = withValue(before, path, value);
    if (!insertion || insertion.replaced.length > 0)
      return yield* refuse(`Mend ${this.#name} first. Something else stands where ${code(path.join('.'))} would go.`);
    return { file: this.file, before, edit: editBetween(before, insertion.text), after: insertion.text };
  }
}
