import { settings } from '#schemas/settings/index';
import { shapeOf, type Shape } from '../../shape/shape';
import { readJson } from '../../syntax/json';
import { valueOf } from '../../syntax/tree';
import { closedValues, properForms } from '../vocabulary/fields';
import { isWritable } from './destinations';

/** A setting that can be added on its own. */
export interface SettingKey {
  /** With dots between the keys. */
  readonly name: string;
  readonly help: string | undefined;
  /** Each value that it takes, as it would be typed, with its help. Empty when it takes others too. */
  readonly choices: readonly (readonly [text: string, help: string | undefined])[];
  /** What to type, as a noun phrase. */
  readonly expects: string;
  /** The value that typed text stands for. */
  read(text: string): unknown;
}

/** Rules have a command of their own, and a hook is easier to write in the editor. */
const LEFT_OUT = /^(?:\$schema|hooks|permissions\.(?:allow|ask|deny))$/;

export const settingKeys = (): SettingKey[] =>
  keysIn(shapeOf(settings), []).toSorted((a, b) => (a.name < b.name ? -1 : 1));

function keysIn(shape: Shape | undefined, path: readonly string[]): SettingKey[] {
  const name = path.join('.');
  if (!shape || LEFT_OUT.test(name)) return [];
  const { scopes, effectScopes, deprecated, aliasOf, help } = shape.facts;
  if (deprecated || aliasOf || (scopes ?? effectScopes)?.some(isWritable) === false) return [];
  const forms = properForms(shape);
  const [form] = forms;
  if (forms.length === 1 && form?.kind === 'object' && !form.keyShape && form.required.length === 0) {
    return form.keys.flatMap((key) => keysIn(form.field(key), [...path, key]));
  }
  return [{ name, help, choices: choicesIn(forms), ...readerFor(forms) }];
}

function choicesIn(forms: readonly Shape[]): SettingKey['choices'] {
  const lists = forms.map((form) => {
    const values = closedValues(form) ?? [];
    return values.map((value) => [String(value), form.facts.choices?.[String(value)]] as const);
  });
  return lists.every(({ length }) => length > 0) ? lists.flat() : [];
}

function readerFor(forms: readonly Shape[]): Pick<SettingKey, 'expects' | 'read'> {
  const isText = (shape: Shape | undefined) => properForms(shape).some(({ kind }) => kind === 'string');
  if (forms.every(({ kind }) => kind === 'string')) return { expects: 'text, without quotes', read: (text) => text };
  if (forms.every((form) => form.kind === 'array' && isText(form.item(0)))) {
    return { expects: 'one entry for the list, without quotes', read: (text) => [text] };
  }
  return { expects: forms.every(({ kind }) => kind === 'number') ? 'a number' : 'a JSON value', read: jsonOrText };
}

function jsonOrText(text: string): unknown {
  const { root, faults } = readJson(text);
  return root && faults.length === 0 ? valueOf(root) : text;
}
