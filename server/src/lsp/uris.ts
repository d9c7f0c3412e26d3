import { URI } from 'vscode-uri';
import { toCorePath } from '../host/native-paths';

/** Undefined for a document that is not on the disk, such as a git revision. */
export function toPath(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? toCorePath(parsed.fsPath) : undefined;
}

export const toUri = (path: string): string => URI.file(path).toString();
