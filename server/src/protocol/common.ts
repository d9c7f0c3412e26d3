/** The method of a request from the client to the server. It is a string, whose type says what it takes and gives. */
export type Request<Params, Result> = string & { readonly signature?: (params: Params) => Result };

export interface DirectoryParams {
  /** The URI of the folder in which Claude Code would be started. */
  directory: string;
}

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

export interface FileEdit {
  uri: string;
  /** The text that the edit applies to, without a BOM. A file that does not exist yet is to be created with it. */
  before: string;
  range: Range;
  newText: string;
}
