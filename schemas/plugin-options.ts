import * as z from 'zod/mini';
import { about, choice, maybe } from './facts';

const TYPES = {
  string: 'Text.',
  number: 'A number.',
  boolean: 'On or off.',
  directory: 'The path of a folder.',
  file: 'The path of a file.',
};

const option = () =>
  z
    .strictObject({
      type: about(choice(TYPES), 'What kind of value it is.'),
      title: about(z.string(), 'Its label in the dialog.'),
      description: about(z.string(), 'The explanation under the label.'),
      required: maybe(z.boolean(), 'Whether the user has to give a value.'),
      default: maybe(
        z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]),
        'The value if the user gives none.',
      ),
      sensitive: maybe(z.boolean(), 'Hides the value as it is typed, and keeps it out of settings files.'),
      multiple: maybe(z.boolean(), 'Takes a list of strings in place of one.'),
      options: maybe(z.array(z.string()), 'The values to choose from. It needs a `default` among them, or `required`.'),
      min: maybe(z.number(), 'The smallest number allowed.'),
      max: maybe(z.number(), 'The largest number allowed.'),
    })
    .check(
      z.refine(
        (field) =>
          !field.options ||
          (field.default === undefined ? field.required : field.options.includes(String(field.default))),
        'must have a `default` among its `options`, or be `required`',
      ),
    );

const optionName = () =>
  z.string().check(z.regex(/^[A-Za-z_]\w*$/, 'must be letters, digits and `_`, with no digit first'));

export const userConfig = () =>
  about(
    z.record(optionName(), about(option(), 'A value to ask for.')),
    'Values that the user is asked for on enabling the plugin. `${user_config.NAME}` stands for one.',
    { page: 'plugins-reference#user-configuration' },
  );
