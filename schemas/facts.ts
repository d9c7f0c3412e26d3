import * as z from 'zod/mini';

export type Schema<Value = unknown> = z.ZodMiniType<Value>;

/** Where a settings file comes from, from the lowest precedence to the highest. */
export const SETTINGS_SCOPES = ['user', 'project', 'local', 'flag', 'managed'] as const;
export type SettingsScope = (typeof SETTINGS_SCOPES)[number];

/** What a value stands for. Rules, completion, hover and navigation subscribe to these, never to a key or a format. */
export type Subject =
  /** One rule in `permissions.allow`, `ask` or `deny`. */
  | 'permission-rule'
  /** A call whose decision a permission test expects. */
  | 'tool-call'
  /** A string of rules that a skill grants, split at commas and spaces. */
  | 'granted-rules'
  /** A string of rules or tools that a skill or an agent withholds. */
  | 'withheld-rules'
  /** A string of tool names that an agent gets. */
  | 'agent-tools'
  /** The object that lists hooks by event. */
  | 'hook-events'
  | 'hook-event'
  | 'hook-group'
  | 'hook-handler'
  | 'hook-matcher'
  | 'hook-condition'
  /** An entry in the `args` of a hook's command. */
  | 'hook-argument'
  | 'model'
  | 'agent'
  | 'skill'
  | 'output-style'
  | 'mcp-server'
  | 'mcp-server-definition'
  | 'plugin'
  | 'env-name'
  | 'shell-command'
  | 'directory'
  /** A string of globs, split at commas, that makes a rule or a skill wait for a matching file. */
  | 'path-globs'
  /** A path in a plugin manifest or a marketplace. */
  | 'component-path'
  /** One of claude-config's own rules. */
  | 'rule-code';

/** How the values of two settings files combine, where that is not "objects merge, lists add up, the higher scope wins". */
type MergeRule =
  /** The higher file's value is taken whole; with `exceptAmongManaged`, two managed files still merge as usual. */
  | { readonly kind: 'replace'; readonly exceptAmongManaged?: true }
  /** What the managed files add up to replaces what the other scopes add up to. */
  | { readonly kind: 'managed-replaces' }
  /** Whichever scope sets the value that comes first in `order` wins. Among managed files, the last one does. */
  | { readonly kind: 'strictest'; readonly order: readonly unknown[] }
  /** Project settings cannot undo this value in user settings. */
  | { readonly kind: 'user-holds'; readonly value: unknown };

/** A list of rules that Claude Code rewrites, entry by entry, into the plain lists beside it. One rule may stand alone. */
interface Shorthand {
  /** What an entry adds to each sibling. */
  readonly adds?: (entry: unknown) => Readonly<Record<string, readonly unknown[]>>;
  /** What stays of an entry in its own list. Without it, the list goes. */
  readonly keeps?: (entry: unknown) => readonly unknown[];
  /** On macOS, which alone enforces such rules in full, the list stays as it is written. */
  readonly staysOnMacOS?: true;
}

/** What is known about a value beyond its shape. */
export interface Facts {
  /** Markdown, a sentence or two. */
  readonly help?: string;
  /** A page of the official documentation, as `hooks#matcher-patterns`. The values below inherit it. */
  readonly page?: string;
  /** Help for each value of an enum, or for the usual values of an open type. */
  readonly choices?: Readonly<Record<string, string>>;
  /** `choices` holds every value that this release knows. Another loads and does nothing, but a newer release may know it. */
  readonly exhaustive?: true;
  /** An option of a union that Claude Code accepts, but that is never suggested or named in a message. */
  readonly tolerated?: true;
  /** Claude Code knows the key, but takes no notice of it in this kind of file. */
  readonly ignored?: true;
  readonly default?: unknown;
  /** What to use instead. */
  readonly deprecated?: string;
  readonly subject?: Subject;
  /** The settings files that may set it; elsewhere it is removed. Absent: all of them. */
  readonly scopes?: readonly SettingsScope[];
  /** It stays in the merged settings whichever file sets it, but takes effect only from these. */
  readonly effectScopes?: readonly SettingsScope[];
  /** Values that load from any scope but take effect only from these. */
  readonly valueScopes?: Readonly<Record<string, readonly SettingsScope[]>>;
  /**
   * What a bad value here, or below, costs: just this value, or the whole file.
   * The innermost schema that says so decides; where none does, the kind of file does.
   */
  readonly faultCosts?: 'value' | 'file';
  /**
   * A managed file is never dropped. A bad value in it costs the innermost schema that has this fact, `failsTo` or
   * `faultCosts: 'value'`; where none has, its top-level key.
   */
  readonly failsAloneInManaged?: true;
  /** The bad values that cost the whole file, although this schema or one around it has `faultCosts: 'value'`. */
  readonly fatalWhen?: (value: unknown) => boolean;
  /** What a bad value in managed settings turns into, so that a restriction fails closed. */
  readonly failsTo?: unknown;
  /** What Claude Code makes of a bad value in any file that survives it, where `failsTo` does not say. */
  readonly salvage?: (bad: unknown) => unknown;
  /** A managed file reads `"true"` and `"false"` here as they are meant, as it does on each switch with `failsTo`. */
  readonly takesQuoted?: true;
  /** An option of a union that managed settings do not take. It completes a sentence: "must be a list". */
  readonly inManaged?: string;
  /**
   * A grant that a managed file loses when one of the sibling lists `by` is unreadable, unless its value is spared.
   * With `inAnyScope`, so does any other file that survives the fault.
   */
  readonly withheld?: {
    readonly by: readonly string[];
    readonly spares?: readonly unknown[];
    readonly inAnyScope?: true;
  };
  /** When the block that holds it is bad as a whole, it stays unset rather than take its `failsTo`. */
  readonly sparedByBlock?: true;
  /** What Claude Code makes of a valid value before it merges files; `undefined` leaves the key unset. */
  readonly readAs?: (value: unknown) => unknown;
  readonly shorthand?: Shorthand;
  readonly merge?: MergeRule;
  /** The sibling key that this one is another name for. */
  readonly aliasOf?: string;
  /** The keys of this object that most files have. They are suggested first. */
  readonly usualKeys?: readonly string[];
  /** Keys that people write in this object by mistake, each with the real key: a sibling, or a dotted path from here. */
  readonly mistakenKeys?: Readonly<Record<string, string>>;
}

const registry = new WeakMap<z.core.$ZodType, Facts>();
const NO_FACTS: Facts = {};

export const factsOf = (schema: z.core.$ZodType): Facts => registry.get(schema) ?? NO_FACTS;

/** Attaches facts to a fresh schema, beside those it has. A schema that is used twice comes from a function. */
export function withFacts<S extends Schema>(schema: S, facts: Facts): S {
  registry.set(schema, { ...registry.get(schema), ...facts });
  return schema;
}

export const about = <S extends Schema>(schema: S, help: string, facts?: Facts): S =>
  withFacts(schema, { help, ...facts });

/** A key that an object need not have. */
export const maybe = <S extends Schema>(schema: S, help: string, facts?: Facts) =>
  z.optional(about(schema, help, facts));

export const tolerated = <S extends Schema>(schema: S): S => withFacts(schema, { tolerated: true });

/** An enum, from each value's help. */
export const choice = <const Value extends string>(choices: Readonly<Record<Value, string>>) =>
  withFacts(z.enum(Object.keys(choices) as Value[]), { choices });

/** An object whose keys are all optional. Claude Code strips other keys from it. */
export const options = <Shape extends Record<string, Schema>>(shape: Shape) => z.partial(z.object(shape));

/** An object whose keys are all optional. Other keys survive in it, and merge. */
export const openOptions = <Shape extends Record<string, Schema>>(shape: Shape) => z.partial(z.looseObject(shape));

export function once<Value>(build: () => Value): () => Value {
  let built: Value | undefined;
  return () => (built ??= build());
}
