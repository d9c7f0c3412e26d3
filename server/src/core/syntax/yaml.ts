import { withoutLoneCr } from '../text/lines';
import { maskSecrets } from '../text/secrets';
import { span } from '../text/span';
import { readFullYaml, type YamlResult } from './full-yaml';
import { readSimpleYaml } from './simple-yaml';
import { MAX_VALUES, type Syntax } from './tree';

export type { YamlError, YamlResult } from './full-yaml';

/** Where an offset into the YAML stands in the file. */
export type ToSource = (offset: number) => number;

/** Reads `yaml` into a tree whose spans point into `source`, the file that it came from. Throws `PastLimit`. */
export function readYaml(yaml: string, source = yaml, toSource: ToSource = (offset) => offset): YamlResult {
  const spanOf = (start: number, end: number) => span(toSource(start), toSource(end));
  // Only the full reader counts values, and each takes two characters at least.
  const root = yaml.length <= 2 * MAX_VALUES ? readSimpleYaml(yaml, source, spanOf) : undefined;
  return root ? { root, error: undefined } : readFullYaml(yaml, source, spanOf);
}

/** A file that is YAML from end to end, whatever its line breaks. Throws `PastLimit`. */
export function readYamlFile(text: string): Syntax {
  const { root, error } = readYaml(withoutLoneCr(text), text);
  const faults = error ? [{ span: error.span, cause: `it is not valid YAML (${maskSecrets(error.message)})` }] : [];
  return { root, faults, intact: !error };
}
