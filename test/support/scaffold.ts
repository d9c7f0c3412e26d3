import { configurationAt, scaffold } from '#core/index';
import { applyEdits } from '#core/text/span';
import { workspaceOf } from './fixture';

/** Where a recipe gets with these answers. */
export function progress(recipe, answers, scenario = {}, options?) {
  const workspace = workspaceOf(scenario, options);
  return scaffold(configurationAt(workspace, workspace.startFolder), recipe, answers);
}

/** The scenario once the recipe is carried out, with whole paths, and with the `blueprint`. */
export function built(recipe, answers, scenario = {}, options?) {
  const { next: blueprint } = progress(recipe, answers, scenario, options);
  if (!blueprint.cursor) throw new Error(blueprint.refusal ?? blueprint.problem ?? `It asks for ${blueprint.field}.`);
  const { absolute } = workspaceOf(scenario, options).disk;
  const files = Object.fromEntries(Object.entries(scenario.files ?? {}).map(([path, text]) => [absolute(path), text]));
  function create(file, text) {
    if (file in files) throw new Error(`It overwrites ${file}.`);
    files[file] = text;
  }
  for (const { file, text } of blueprint.files) create(file, text);
  for (const { file, before, edit } of blueprint.edits) files[file] = applyEdits(before, [edit]);
  if (blueprint.move) {
    create(blueprint.move.to, files[blueprint.move.from]);
    delete files[blueprint.move.from];
  }
  return { ...scenario, files, blueprint };
}
