import { isOn } from '#schemas/frontmatter';
import type { ConfigDocument } from '../../documents/document';
import { pluginAgents } from '../../effective/components/agents';
import { fieldText } from '../../effective/components/fields';
import { stem } from '../../effective/components/files';
import { pluginStyles } from '../../effective/components/output-styles';
import { Plugin } from '../../effective/plugins/plugin';
import { groupBy } from '../../text/groups';
import { dirname, join } from '../../text/paths';
import { span } from '../../text/span';
import { code } from '../../text/wording';
import { marketplaceAt, pluginAt, SKILL_FILE } from '../../workspace/plugin-layout';
import type { Workspace } from '../../workspace/workspace';
import { shownPath, type Verdict } from '../flaw';

/** Two files of one plugin with the same name. Of each pair, the one that is cheaper to suspect speaks for both. */
export function clashInPlugin(document: ConfigDocument, workspace: Workspace): Verdict | undefined {
  const { kind } = document.place;
  if (kind === 'command') return hiddenSkill(document, workspace);
  if (kind === 'skill') return undefined;
  // Files that go by their own names cannot clash with each other.
  const name = fieldText(document, 'name');
  return name === undefined || name === stem(document.file) ? undefined : namesake(document, workspace);
}

/** Without a manifest, the top of a marketplace holds the files of several plugins. */
function soleLayout(workspace: Workspace, root: string) {
  const layout = pluginAt(workspace, root);
  return layout?.manifest || !marketplaceAt(workspace, root) ? layout : undefined;
}

/** A command that only the user can invoke leaves the skill to Claude, which is a way to have both. */
function hiddenSkill(document: ConfigDocument, workspace: Workspace): Verdict | undefined {
  const { file, place } = document;
  const layout = soleLayout(workspace, place.root);
  if (!layout?.paths('command').includes(dirname(file))) return undefined;
  const skill = layout
    .paths('skill')
    .map((folder) => join(folder, stem(file), SKILL_FILE))
    .find((path) => workspace.host.kindOf(path));
  if (!skill || isOn(fieldText(document, 'disable-model-invocation'))) return undefined;
  return {
    message: `This command takes the name ${code(stem(file))} from ${shownPath(skill, document, workspace.host)}, so that skill is never used. Rename one of them.`,
    related: [{ file: skill, span: span(0), message: 'The skill that is never used' }],
  };
}

/** For each file, those that share its name. */
const namesakes = <Each extends { readonly name: string; readonly file: string }>(entries: readonly Each[]) =>
  new Map(
    [...groupBy(entries, ({ name }) => name).values()].flatMap((group) =>
      group.map(({ file }) => [file, group] as const),
    ),
  );

const agentsIn = (workspace: Workspace, root: string) => namesakes(pluginAgents(new Plugin(workspace, root, '')));
const stylesIn = (workspace: Workspace, root: string) => namesakes(pluginStyles(new Plugin(workspace, root, '')));

/** Which of them Claude Code takes depends on the order in which the disk lists them. */
function namesake(document: ConfigDocument, workspace: Workspace): Verdict | undefined {
  const { file, place, facts } = document;
  if (!soleLayout(workspace, place.root)) return undefined;
  const groups =
    place.kind === 'agent' ? workspace.derive(agentsIn, place.root) : workspace.derive(stylesIn, place.root);
  const other = groups.get(file)?.find((each) => each.file !== file);
  return (
    other && {
      message: `This ${facts.noun} and ${shownPath(other.file, document, workspace.host)} are both ${code(other.name)}, so only one is used. Rename one of them.`,
      related: [{ file: other.file, span: other.span, message: 'The other one' }],
    }
  );
}
