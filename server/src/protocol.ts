/** What the client and the server say to each other beyond LSP. Plain data: neither side's code is imported here. */

export interface InitializationOptions {
  /** Replaces the user's home folder. */
  home?: string;
  /** Replaces the folder of managed policy. */
  managedDir?: string;
}

/** What a client may say of itself under its `experimental` capabilities. */
export interface ClientFeatures {
  /** The editor's command that opens the list of suggestions. */
  suggestCommand?: string;
  /** The editor's command that tries a hook. It gets `{ location }`. */
  tryHookCommand?: string;
  /** The editor's command that asks an MCP server for its tools. It gets `{ job, thenSuggest }`. */
  discoverCommand?: string;
}

export const VIEW_IDS = [
  'permissions',
  'settings',
  'hooks',
  'skills',
  'agents',
  'servers',
  'memory',
  'plugins',
] as const;
export type ViewId = (typeof VIEW_IDS)[number];

/** Client to server: the rows of a view, or the children of one row. Takes `RowsParams` and returns `Row[]`. */
export const rowsRequest = 'claudeConfig/rows';

export interface RowsParams {
  view: ViewId;
  /** The URI of the folder in which Claude Code would be started. */
  directory: string;
  /** The id of the row whose children are wanted; absent for the top level. */
  parent?: string;
}

/** One line of a view, ready to show. */
export interface Row {
  /** Unique in its view and stable across edits, so that a refresh keeps expansion and selection. */
  id: string;
  /** Plain text. */
  label: string;
  /** Plain text, shown faintly after the label. */
  description?: string;
  /** Markdown, in which the server has escaped all text from files. */
  tooltip?: string;
  /** A codicon id. */
  icon?: string;
  tone?: Tone;
  /** Present when the row has children: how it first appears. */
  children?: 'collapsed' | 'expanded';
  /** What a click opens. */
  location?: Location;
  /** What can be done with the row; the manifest's menus match on these names. */
  actions?: readonly string[];
  /** How many problems the row holds, shown as a badge. */
  problems?: number;
  /** What its `discover` action runs. */
  job?: McpJob;
}

export type Tone = 'dimmed' | 'warning' | 'error';

/** The same shape as LSP's `Location`. */
export interface Location {
  uri: string;
  range: Range;
}

export interface Range {
  start: Position;
  end: Position;
}

interface Position {
  line: number;
  character: number;
}

/** Client to server: the merged settings as JSON, with secrets masked. Takes `DirectoryParams` and returns a string. */
export const effectiveSettingsRequest = 'claudeConfig/effectiveSettings';

export type DirectoryParams = Pick<RowsParams, 'directory'>;

/**
 * Client to server: how to change the settings files as the user wishes. Takes `ChangeParams` and returns a
 * `ChangeReply`. The client adds the answer to each question to the wish, and asks again. The server writes nothing.
 */
export const changeRequest = 'claudeConfig/planChange';

export interface ChangeParams extends DirectoryParams {
  wish: Wish;
}

/** A change, as far as it is known. To put a rule into a list without questions, give `rule`, `behavior` and `scope`. */
export interface Wish {
  action: 'add-rule' | 'add-setting' | 'move' | 'remove' | 'set-permission';
  /** What is moved or removed, the list that a rule is added to, or the tool whose permission is set. */
  row?: { view: ViewId; id: string };
  rule?: string;
  behavior?: 'deny' | 'ask' | 'allow';
  /** A setting's keys, with dots between them. */
  key?: string;
  /** A setting's value, as it was typed. */
  value?: string;
  scope?: 'local' | 'project' | 'user';
  /** The warnings that the user has agreed to. */
  accepted?: readonly string[];
}

/** All of its text is plain, with secrets masked, but for that of `edits`. */
export type ChangeReply =
  | { kind: 'pick'; title: string; choices: Choice[] }
  | { kind: 'input'; title: string; prompt: string; field: 'rule' | 'value' }
  | { kind: 'confirm'; warnings: string[] }
  | { kind: 'refusal'; message: string }
  /** `edits` are in the order in which to save them: the file that gains a value comes first. */
  | { kind: 'plan'; edits: FileEdit[]; summary: string };

export interface Choice {
  label: string;
  description?: string;
  detail?: string;
  answer: Partial<Wish>;
}

export interface FileEdit {
  uri: string;
  /** The text that the edit applies to, without a BOM. A file that does not exist yet is to be created with it. */
  before: string;
  range: Range;
  newText: string;
}

/** Client to server: what Claude Code would do with a call. Takes `SimulateParams` and returns `AnswerLine[]`. */
export const simulateRequest = 'claudeConfig/simulate';

export interface SimulateParams extends DirectoryParams {
  /** As far as it has been typed. */
  call: string;
  /** In place of the one that the settings start in. */
  mode?: string;
}

/** Its text is plain, with secrets masked. `location`, `call` and `choices` say what picking it does. */
export interface AnswerLine {
  /** A codicon id. */
  icon: string;
  label: string;
  description?: string;
  detail?: string;
  location?: Location;
  /** A call to test. */
  call?: string;
  /** Each is a mode to test in, or rules to add. */
  choices?: { label: string; description?: string; detail: string; mode?: string; wishes?: Wish[] }[];
}

/** Client to server: whether Claude may read and edit a file. Takes `FileAccessParams` and returns `AnswerLine[]`. */
export const fileAccessRequest = 'claudeConfig/fileAccess';

export interface FileAccessParams extends DirectoryParams {
  uri: string;
}

/** Client to server: takes `ReadDenialsParams`, and returns for each URI why Claude may not read it, or null. */
export const readDenialsRequest = 'claudeConfig/readDenials';

export interface ReadDenialsParams extends DirectoryParams {
  uris: readonly string[];
}

/** Client to server: the rules that can go, by file. Takes `DirectoryParams` and returns `TidyPlan[]`. */
export const tidyRequest = 'claudeConfig/planTidying';

export interface TidyPlan {
  /** The file's short path. */
  label: string;
  /** How many rules go. */
  description: string;
  edit: FileEdit;
  /** The text once the edit is made. */
  after: string;
}

/**
 * Client to server: what to write for a new skill, hook and so on. Takes `ScaffoldParams` and returns a `ScaffoldReply`.
 * The client adds the answer to each question, and asks again. The server writes nothing.
 */
export const scaffoldRequest = 'claudeConfig/scaffold';

export type RecipeId =
  'skill' | 'agent' | 'hook' | 'rule' | 'output-style' | 'mcp-server' | 'plugin' | 'convert-command';

export interface ScaffoldParams extends DirectoryParams {
  recipe: RecipeId;
  /** By the `field` of their questions. That of `file` is a URI. */
  answers: Readonly<Record<string, string>>;
}

/** What it has to say is plain text. */
export interface ScaffoldReply {
  next: ScaffoldQuestion | { kind: 'refusal'; message: string } | Blueprint;
  /** What the user should know about an answer that was taken, by its field. */
  warnings: Readonly<Record<string, string | undefined>>;
}

export type ScaffoldQuestion =
  | { kind: 'pick'; field: string; prompt: string; choices: (Omit<Choice, 'answer'> & { answer: string })[] }
  /** `problem` says why the field's answer was not taken. */
  | { kind: 'input'; field: string; prompt: string; example?: string; problem?: string };

/** To be carried out in the order of its fields, without overwriting a file. */
export interface Blueprint {
  kind: 'blueprint';
  files: { uri: string; text: string; isExecutable?: boolean }[];
  edits: FileEdit[];
  move?: { from: string; to: string };
  /** What to open and select afterwards. */
  cursor: Location;
  summary: string;
}

/** Client to server: the settings files that Claude Code ignores. Takes `DirectoryParams` and returns `IgnoredFile[]`. */
export const ignoredFilesRequest = 'claudeConfig/ignoredFiles';

export interface IgnoredFile {
  /** Its path as people say it. Plain text, like `cause`. */
  name: string;
  cause: string;
  location: Location;
}

/** Server to client, without parameters: the rows may have changed. */
export const changedNotification = 'claudeConfig/changed';

/**
 * Client to server: the language of a file that its path alone does not give away, such as a plugin's agent.
 * Takes `LanguageParams` and returns a `LanguageId`, or null for a file that is not Claude Code's.
 */
export const languageRequest = 'claudeConfig/language';

export interface LanguageParams {
  uri: string;
}

/** The languages in the manifest. Skills and commands have their own, since only they know `$ARGUMENTS` and inline shell. */
export type LanguageId = 'claude-skill' | 'claude-markdown' | 'claude-json';

/** Something that starts a process or contacts a host, and so needs the user's consent. */
export type Job = McpJob | HookJob;

/** Asks a server for its tools. `directory` is the URI of the folder in which Claude Code would be started. */
export interface McpJob {
  kind: 'mcp';
  directory: string;
  server: string;
}

/** Runs one of a file's command hooks, counted from 0. */
export interface HookJob {
  kind: 'hook';
  uri: string;
  index: number;
}

/** Client to server: what a job would do. Takes a `Job` and returns `JobPlan | JobRefusal`. It starts nothing. */
export const planRequest = 'claudeConfig/plan';

/** Plain text, for the user to see in full. */
export interface JobPlan {
  question: string;
  details: readonly string[];
  /** Stands for exactly this plan. */
  digest: string;
}

export interface JobRefusal {
  refusal: string;
}

/** Client to server, once the user has agreed. Takes `RunParams` and returns `JobOutcome | JobRefusal`. */
export const runRequest = 'claudeConfig/run';

export interface RunParams {
  job: Job;
  /** Of the plan that the user saw. The run is refused if the job would now do anything else. */
  digest: string;
  /** Whether the editor trusts the workspace. */
  trusted: boolean;
  /** A hook's standard input. */
  input?: string;
  /** Under which `$/progress` reports each step, as a string. */
  stepToken?: string;
}

/** Plain text. */
export interface JobOutcome {
  failed: boolean;
  summary: string;
  details: readonly string[];
}

/** Client to server: the servers that can be asked. Takes an `McpJob` without `server`, and returns `ServerChoice[]`. */
export const serversRequest = 'claudeConfig/mcpServers';

export interface ServerChoice {
  label: string;
  description: string;
  job: McpJob;
}

/** Client to server: an input for the command hook at a `Location`. Returns `HookSample`, or null where there is none. */
export const sampleRequest = 'claudeConfig/hookSample';

export interface HookSample {
  job: HookJob;
  event: string;
  input: string;
}
