import { join } from 'node:path';

/** The path of something in the checkout. */
export function inProject(...segments: string[]): string {
  return join(__dirname, '..', '..', ...segments);
}
