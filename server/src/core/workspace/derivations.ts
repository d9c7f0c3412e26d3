import { remembered } from '../text/memo';
import { isWithin } from '../text/paths';

type Values = Map<unknown, Map<string, unknown>>;

/** Values that were worked out from files, each kept until a change that may bear on it. */
export class Derivations {
  #ofAnyFile: Values = new Map();
  readonly #byFolder = new Map<string, Values>();
  #around: { readonly file: string; readonly values: Values } | undefined;

  /** The values of one derivation, by key, that go when any file changes. */
  ofAnyFile(derivation: unknown): Map<string, unknown> {
    return valuesOf(this.#ofAnyFile, derivation);
  }

  /** Those that go when something in `folder` changes. */
  within(folder: string, derivation: unknown): Map<string, unknown> {
    return valuesOf(
      remembered(this.#byFolder, folder, () => new Map()),
      derivation,
    );
  }

  /** Those that go when any file but `file` changes. */
  around(file: string, derivation: unknown): Map<string, unknown> {
    if (this.#around?.file !== file) this.#around = { file, values: new Map() };
    return valuesOf(this.#around.values, derivation);
  }

  changed(path: string): void {
    this.#ofAnyFile = new Map();
    if (path !== this.#around?.file) this.#around = undefined;
    for (const folder of this.#byFolder.keys()) {
      if (isWithin(folder, path) || isWithin(path, folder)) this.#byFolder.delete(folder);
    }
  }
}

const newMap = () => new Map<string, unknown>();
const valuesOf = (values: Values, derivation: unknown) => remembered(values, derivation, newMap);
