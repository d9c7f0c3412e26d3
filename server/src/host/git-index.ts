// The format is described in git's gitformat-index(5).

const HEADER_BYTES = 12;
const STAT_BYTES = 40;
/** SHA-1 and SHA-256. The index does not say which one its repository uses. */
const HASH_BYTES = [20, 32];
const EXTENDED = 0x4000;
const NAME_LENGTH = 0xfff;

/** The paths in a git index of version 2, 3 or 4. Throws where the bytes end too soon. */
export function parseGitIndex(bytes: Buffer): string[] {
  if (bytes.toString('latin1', 0, 4) !== 'DIRC') return [];
  for (const hashBytes of HASH_BYTES) {
    const paths = readEntries(bytes, hashBytes);
    if (paths) return paths;
  }
  return [];
}

/** Undefined when the entries do not line up with hashes of this size. */
function readEntries(bytes: Buffer, hashBytes: number): string[] | undefined {
  const isCompressed = bytes.readUInt32BE(4) === 4;
  const paths: string[] = [];
  let name = '';
  for (let entry = HEADER_BYTES; paths.length < bytes.readUInt32BE(8);) {
    const flags = bytes.readUInt16BE(entry + STAT_BYTES + hashBytes);
    const afterFlags = entry + STAT_BYTES + hashBytes + (flags & EXTENDED ? 4 : 2);
    // Version 4 says how much to cut off the previous name, and what to add to it.
    const [cut, start] = isCompressed ? readVarint(bytes, afterFlags) : [name.length, afterFlags];
    const end = bytes.indexOf(0, start);
    name = name.slice(0, name.length - cut) + bytes.toString('latin1', start, end);
    if (end < 0 || Math.min(name.length, NAME_LENGTH) !== (flags & NAME_LENGTH)) return undefined;
    paths.push(Buffer.from(name, 'latin1').toString());
    entry = isCompressed ? end + 1 : entry + ((end - entry + 8) & ~7);
  }
  return paths;
}

function readVarint(bytes: Buffer, start: number): [value: number, end: number] {
  let [value, at] = [bytes.readUInt8(start) & 0x7f, start];
  while (bytes.readUInt8(at++) & 0x80) value = ((value + 1) << 7) | (bytes.readUInt8(at) & 0x7f);
  return [value, at];
}
