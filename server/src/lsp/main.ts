import { parseArgs } from 'node:util';
import { createConnection, type InitializeParams, type ServerCapabilities } from './library';
import type { InitializationOptions } from '#protocol';
import { version } from '../../../package.json';
import { diskHost } from '../host/disk';
import { changes } from './changes';
import { completion } from './completion';
import { codeActions } from './code-actions';
import { publishDiagnostics } from './diagnostics';
import { hookTrials } from './hook-trials';
import { hover } from './hover';
import { ignoredFiles } from './ignored-files';
import { jobs } from './jobs';
import { language } from './language';
import { mcpTools } from './mcp-tools';
import { navigation } from './navigation';
import { outline } from './outline';
import { pathsOf, ProjectFiles } from './project-files';
import { rows } from './rows';
import { scaffolding } from './scaffolding';
import { Session, type Feature } from './session';
import { simulator } from './simulator';
import { synchronization } from './synchronization';

const FEATURES: readonly Feature[] = [
  synchronization,
  language,
  rows,
  changes,
  scaffolding,
  ignoredFiles,
  simulator,
  completion,
  hover,
  codeActions,
  navigation,
  outline,
  jobs,
  mcpTools,
  hookTrials,
];

const connection = createConnection();

connection.onInitialize((params) => {
  const folders = pathsOf(params.workspaceFolders ?? (params.rootUri ? [{ uri: params.rootUri }] : []));
  const session = new Session(connection, params.capabilities, diskHost(placeOverrides(params)), folders);
  const project = new ProjectFiles(session);
  publishDiagnostics(session, project.files);
  connection.onInitialized(() => project.start());
  connection.onShutdown(() => session.watcher.dispose());

  const capabilities: ServerCapabilities = {
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
  for (const feature of FEATURES) Object.assign(capabilities, feature(session, project));
  capabilities.executeCommandProvider = { commands: [...session.commands.keys()] };
  connection.onExecuteCommand(({ command, arguments: parameters = [] }) =>
    session.commands.get(command)?.(...parameters),
  );
  return { capabilities, serverInfo: { name: 'claude-config', version } };
});

connection.listen();

/** From the editor's settings, or else from the flags of `claude-config lsp`. */
function placeOverrides({ initializationOptions }: InitializeParams): InitializationOptions {
  const options: InitializationOptions | undefined = initializationOptions;
  const { values } = parseArgs({
    strict: false,
    options: { home: { type: 'string' }, 'managed-dir': { type: 'string' } },
  });
  const flag = (name: keyof typeof values) => (typeof values[name] === 'string' ? values[name] : undefined);
  return { home: options?.home || flag('home'), managedDir: options?.managedDir || flag('managed-dir') };
}
