import { choice, withFacts } from '../facts';

export const PERMISSION_MODES = {
  default: 'Reads freely in the working directories, and asks before anything else that no rule allows.',
  acceptEdits: 'Also edits files and runs simple file commands in the working directories without asking.',
  plan: 'Explores and proposes a plan. Edits wait until you approve it.',
  auto: 'A classifier answers most permission prompts in your place.',
  dontAsk: 'Never prompts: a call that would need approval is denied.',
  bypassPermissions: 'Runs nearly everything unasked. Deny and ask rules still hold. Meant for isolated machines.',
} as const;

export type PermissionMode = keyof typeof PERMISSION_MODES;

/** A mode as it may be written: `manual` stands for `default`. */
export const permissionMode = () =>
  withFacts(choice({ ...PERMISSION_MODES, manual: 'Another name for `default`.' }), {
    page: 'permission-modes#available-modes',
  });
