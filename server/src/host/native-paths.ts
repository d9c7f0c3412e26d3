import path from 'node:path';

/** Any path of this machine, in the form that the core uses. */
export const toCorePath = (native: string): string =>
  process.platform === 'win32'
    ? path
        .resolve(native)
        .replaceAll('\\', '/')
        .replace(/^[a-z]:/, (drive) => drive.toUpperCase())
    : path.resolve(native);
