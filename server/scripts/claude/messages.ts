// The parts of Claude Code's `stream-json` output that we read. The Agent SDK's `sdk.d.ts` declares the whole.

interface Described {
  readonly name: string;
  readonly description: string;
}

export interface Command extends Described {
  readonly builtin?: boolean;
  /** What Claude Code appended to the description. */
  readonly descriptionEnding?: string;
}

export type HooksByEvent = Record<string, { matcher?: string; hooks: { command?: string }[] }[]>;

/** The reply to each control request. */
export interface Replies {
  initialize: { commands: Command[]; agents: Described[]; available_output_styles: string[] };
  get_settings: { effective: object; sources: { source: string; settings: { hooks?: HooksByEvent } }[] };
  list_permission_rules: {
    state: { rules: { behavior: string; rule: string; source: string; notInEffect?: boolean }[] };
  };
  get_hooks_listing: {
    hooks: { event: string; matcher: string; type: string; commandText: string; disabled?: true }[];
    policy: { disabledByPolicy: boolean; managedOnly: boolean; pluginOnly: boolean };
  };
}

export interface ContentBlock {
  readonly tool_use_id?: string;
  readonly content?: unknown;
  readonly is_error?: boolean;
}

export type Message =
  | { type: 'control_response'; response: { request_id: string; response?: unknown; error?: string } }
  | { type: 'control_request'; request_id: string; request: { subtype: string; tool_use_id?: string } }
  | { type: 'system'; subtype: 'init'; mcp_servers: { name: string; status: string }[] }
  | { type: 'system'; subtype: 'permission_denied'; tool_use_id: string }
  | { type: 'user'; message: { content: string | ContentBlock[] } }
  | { type: 'result' };
