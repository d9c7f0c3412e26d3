// Settings by their dotted paths. A path stands for everything below it too.
import { names } from './names';

/** They let Claude, or a program that it starts, do more without asking. */
export const GRANTS = names(`
  permissions.allow permissions.additionalDirectories permissions.defaultMode autoMode.allow autoMode.environment
  skipDangerousModePermissionPrompt enableAllProjectMcpServers enabledMcpjsonServers enabledPlugins
  sandbox.autoAllowBashIfSandboxed sandbox.allowUnsandboxedCommands sandbox.excludedCommands sandbox.allowAppleEvents
  sandbox.enableWeakerNestedSandbox sandbox.enableWeakerNetworkIsolation
  sandbox.filesystem.allowRead sandbox.filesystem.allowWrite sandbox.filesystem.disabled
  sandbox.network.allowedDomains sandbox.network.allowUnixSockets sandbox.network.allowAllUnixSockets
  sandbox.network.allowLocalBinding sandbox.network.allowMachLookup`);

/** They hold Claude back. */
export const GUARDS = names(`
  permissions.deny permissions.ask permissions.disableBypassPermissionsMode permissions.disableAutoMode disableAutoMode
  permissions.blockReadsOutsideWorkingDirectories permissions.blockFileToolReadsOutsideWorkingDirectories
  permissions.blockWritesOutsideWorkingDirectories deniedMcpServers disabledMcpjsonServers
  sandbox.enabled sandbox.credentials sandbox.filesystem.denyRead sandbox.filesystem.denyWrite
  sandbox.network.deniedDomains`);

/** A relative path in these starts from the project in its own settings, and from the user's folder in the user's. */
export const PATHS_FROM_FILE = names(`
  sandbox.filesystem.allowRead sandbox.filesystem.allowWrite sandbox.filesystem.denyRead sandbox.filesystem.denyWrite
  sandbox.credentials.files.path`);
