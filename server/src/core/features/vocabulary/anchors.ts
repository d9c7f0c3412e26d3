import type { RuleUse } from '../../documents/rule-uses';
import type { Configuration } from '../../effective/configuration';
import { anchorsOf } from '../../permissions/compile';
import type { Anchors } from '../../permissions/matchers/path';

/** Where the paths of a rule start. In a skill's lists and in a hook's `if`, `/` is the project whatever the scope. */
export function anchorsFor({ workspace: { host }, cwd }: Configuration, { document, subject }: RuleUse): Anchors {
  const scope = subject === 'permission-rule' ? document.place.scope : 'project';
  return anchorsOf({ scope, file: document.file }, { host, cwd });
}
