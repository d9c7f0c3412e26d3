import { span } from '../text/span';
import { readFullYaml, type YamlResult } from './full-yaml';
import { readSimpleYaml } from './simple-yaml';

export type { YamlError, YamlResult } from './full-yaml';

/** Where an offset into the YAML stands in the file. */
export type ToSource = (offset: number) => number;

/** Reads `yaml` into a tree whose spans point into `source`, the file that it came from. Throws `PastLimit`. */
export function readYaml(yaml: string, source = yaml, toSource: ToSource = (offset) => offset): YamlResult {
  const spanOf = (start: number, end: number) => span(toSource(start), toSource(end));
  const root = readSimpleYaml(yaml, source, spanOf);
  return root ? { root, error: undefined } : readFullYaml(yaml, source, spanOf);
}
