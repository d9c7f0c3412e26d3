import type { Settings } from '#schemas/settings/index';
import type { ConfigDocument } from '../../documents/document';
import type { Scope } from '../../documents/place';
import type { Platform } from '../../text/host';
import { remembered } from '../../text/memo';
import { span } from '../../text/span';
import type { Defined } from '../components/fields';
import { ACTIVE, type Entry } from '../entry';
import { droppedFile, type Written } from '../written';
import { settingEntries, type SettingEntry } from './entries';
import { merge, pruned } from './merge';
import { readSettings } from './read';
import { fieldOf, toPlain, type Value } from './value';

/** What some settings files add up to. */
export class MergedSettings {
  /** It still holds what a lock or missing trust switches off. */
  readonly values: Settings;
  readonly #merged: Value | undefined;
  readonly #byScopes = new Map<string, MergedSettings>();
  #entries: readonly SettingEntry[] | undefined;

  /** `files` go from the lowest precedence to the highest, and include dropped ones. */
  constructor(
    readonly files: readonly ConfigDocument[],
    readonly platform: Platform,
  ) {
    const merged = merge(files.flatMap((file) => readSettings(file, platform) ?? []));
    this.#merged = merged && pruned(merged);
    this.values = this.#merged ? (toPlain(this.#merged) as Settings) : {};
  }

  /** Each file as an entry, highest precedence first. A dropped one points at its fault. */
  get sources(): (Entry & Defined)[] {
    return this.files.toReversed().map((document) => ({
      scope: document.place.scope,
      file: document.file,
      span: document.dropped?.span ?? span(0),
      document,
      ...(droppedFile(document) ?? ACTIVE),
    }));
  }

  /** Every value in every file, winners and losers, highest precedence first. */
  get entries(): readonly SettingEntry[] {
    return (this.#entries ??= settingEntries(this.files, this.#merged, this.platform));
  }

  /** Where the winning value of a key is written. */
  originOf(...path: readonly string[]): Written | undefined {
    return path.reduce(fieldOf, this.#merged)?.origin;
  }

  /** The winning value of a key. */
  valueAt(...path: readonly string[]): unknown {
    return path.reduce<unknown>((holder, key) => Object(holder)[key], this.values);
  }

  /** What the files of these scopes alone add up to. */
  from(...scopes: readonly Scope[]): MergedSettings {
    return remembered(this.#byScopes, scopes.join(), () => this.only(({ place }) => scopes.includes(place.scope)));
  }

  /** What some of the files add up to by themselves. */
  only(counts: (file: ConfigDocument) => boolean): MergedSettings {
    return this.files.every(counts) ? this : new MergedSettings(this.files.filter(counts), this.platform);
  }
}
