import { randomUUID } from 'node:crypto';
import { Disposable, EventEmitter, workspace, type CancellationToken, type LogOutputChannel } from 'vscode';
import type { LanguageClient, StaticFeature } from 'vscode-languageclient/node';
import { documentSelector } from './selector';
import {
  changedNotification,
  runRequest,
  type ClientFeatures,
  type InitializationOptions,
  type JobOutcome,
  type JobRefusal,
  type Request,
  type RunParams,
} from '#protocol';

const folderSettings = ['claudeConfig.homeDirectory', 'claudeConfig.managedDirectory'];

/** The language server's process: started on first use, and again when a setting moves its folders. */
export class Server implements Disposable {
  #client: Promise<LanguageClient> | undefined;
  readonly #changed = new EventEmitter<void>();
  readonly #wentDown = new EventEmitter<void>();
  #isStopping = false;
  readonly #subscriptions = Disposable.from(
    this.#changed,
    this.#wentDown,
    workspace.onDidChangeConfiguration((event) => {
      if (this.started && folderSettings.some((name) => event.affectsConfiguration(name))) void this.restart();
    }),
  );

  /** Fires when earlier answers may be out of date: a file changed, or a new process is running. */
  readonly onDidChange = this.#changed.event;
  /** Fires when the process ends unasked. The language client starts another, unless five end within three minutes. */
  readonly onDidGoDown = this.#wentDown.event;
  /** Undefined while no process is running. */
  processId: number | undefined;

  constructor(
    private readonly module: string,
    private readonly log: LogOutputChannel,
  ) {}

  get started(): boolean {
    return this.#client !== undefined;
  }

  start(): void {
    // The language client logs a failed start and tells the user.
    this.#connect().catch(() => {});
  }

  async restart(): Promise<void> {
    this.#client = this.stop().then(() => this.#launch());
    await this.#client;
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    try {
      await (await this.#client)?.dispose();
    } catch (error) {
      this.log.warn('The server did not stop cleanly.', error);
    }
    this.#isStopping = false;
  }

  /** A failure is logged, so that a caller need only say what it means for the user. */
  async request<Params, Result>(method: Request<Params, Result>, params: NoInfer<Params>): Promise<Result> {
    try {
      return await (await this.#connect()).sendRequest<Result>(method, params);
    } catch (error) {
      this.log.error(`${method} failed.`, error);
      throw error;
    }
  }

  /** Undefined when it is cancelled. */
  async run(
    params: RunParams,
    token: CancellationToken,
    onStep: (step: string) => void,
  ): Promise<JobOutcome | JobRefusal | undefined> {
    const [client, { ProgressType }] = await Promise.all([this.#connect(), import('vscode-languageclient/node')]);
    const stepToken = randomUUID();
    const steps = client.onProgress(new ProgressType<string>(), stepToken, onStep);
    try {
      return await client.sendRequest(runRequest, { ...params, stepToken }, token);
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    } finally {
      steps.dispose();
    }
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #connect(): Promise<LanguageClient> {
    return (this.#client ??= this.#launch());
  }

  async #launch(): Promise<LanguageClient> {
    // Most of this bundle is the language client, which a window without Claude Code's files never needs.
    const { LanguageClient, State, TransportKind } = await import('vscode-languageclient/node');
    const client = new LanguageClient(
      'claudeConfig',
      'Claude Config',
      { module: this.module, transport: TransportKind.ipc },
      { documentSelector, initializationOptions, outputChannel: this.log },
    );
    client.registerFeature(ownCapabilities);
    client.onNotification(changedNotification, () => this.#changed.fire());
    client.onDidChangeState(({ newState }) => {
      this.processId = newState === State.Running ? client.serverProcess?.pid : undefined;
      this.log.info(`Server: ${State[newState]}${this.processId ? ` as process ${this.processId}` : ''}`);
      if (newState === State.Running) this.#changed.fire();
      else if (newState !== State.Starting && !this.#isStopping) this.#wentDown.fire();
    });
    await client.start();
    return client;
  }
}

const ownCapabilities: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = {
      suggestCommand: 'editor.action.triggerSuggest',
      tryHookCommand: 'claudeConfig.tryHook',
      discoverCommand: 'claudeConfig.discoverMcpTools',
    } satisfies ClientFeatures;
  },
  initialize() {},
  getState: () => ({ kind: 'static' }),
  clear() {},
};

function initializationOptions(): InitializationOptions {
  const [home, managedDir] = folderSettings.map((name) => workspace.getConfiguration().get<string>(name) || undefined);
  return { home, managedDir };
}
