import type { Settings } from '#schemas/settings/index';
import type { ConfigDocument } from '../../documents/document';
import type { Scope } from '../../documents/place';
import type { Written } from '../written';
import { settingEntries, type SettingEntry } from './entries';
import { merge } from './merge';
import { fieldOf, readValue, toPlain, type Value } from './value';

/** What some settings files add up to. */
export class MergedSettings {
  /** It still holds what a lock or missing trust switches off. */
  readonly values: Settings;
  readonly #merged: Value | undefined;
  #entries: readonly SettingEntry[] | undefined;

  /** `files` go from the lowest precedence to the highest, and include dropped ones. */
  constructor(readonly files: readonly ConfigDocument[]) {
    this.#merged = merge(files.flatMap((file) => (file.data && readValue(file, file.data)) ?? []));
    this.values = this.#merged ? (toPlain(this.#merged) as Settings) : {};
  }

  /** Every value in every file, winners and losers, highest precedence first. */
  get entries(): readonly SettingEntry[] {
    return (this.#entries ??= settingEntries(this.files, this.#merged));
  }

  /** Where the winning value of a key is written. */
  originOf(...path: readonly string[]): Written | undefined {
    return path.reduce(fieldOf, this.#merged)?.origin;
  }

  /** What the files of these scopes alone add up to. */
  from(...scopes: readonly Scope[]): MergedSettings {
    return new MergedSettings(this.files.filter(({ place }) => scopes.includes(place.scope)));
  }
}
