import type { Configuration } from '../../effective/configuration';
import { removableIn, tidyingEdits } from '../../permissions/analysis/tidy';
import { applyEdits, editBetween } from '../../text/span';
import type { FileEdit } from '../changes/change';
import { isWritable } from '../changes/destinations';

/** For each of the user's settings files, the removal of the rules that change no decision, and how many they are. */
export const tidyPlans = ({ workspace, settings }: Configuration): (FileEdit & { after: string; count: number })[] =>
  settings.files.toReversed().flatMap(({ file, text, place }) => {
    const removable = isWritable(place.scope) ? removableIn(workspace, file) : [];
    if (removable.length === 0) return [];
    const after = applyEdits(text, tidyingEdits(removable));
    return { file, before: text, after, edit: editBetween(text, after), count: removable.length };
  });
