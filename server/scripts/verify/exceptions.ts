/** Settings keys that `schemas/` has on purpose, although the SDK leaves them out. */
export const UNDECLARED_KEYS: ReadonlySet<string> = new Set([
  'awaySummaryEnabled',
  'axScreenReader',
  'browserExternalPageTools',
  'disableBrowserExternalNavigation',
  'disableMobileSimulatorTools',
  'hooks.*[].hooks[].rewakeMessage',
  'hooks.*[].hooks[].rewakeSummary',
  'permissions.blockFileToolReadsOutsideWorkingDirectories',
  'sandbox.windows',
  'skipWorkflowUsageWarning',
  'sshHostAllowlist',
  'totalTokensReminder',
]);

/** The key of the `unsupported` plugin source. A marketplace in settings that has one does not load. */
export const isLeftOut = (path: string): boolean => path.endsWith('.plugins[].source.error');
