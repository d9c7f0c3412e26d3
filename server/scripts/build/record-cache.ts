// Run in place of a launcher: `record-cache.js BUNDLE ARGS…` leaves beside the bundle all the code that the run compiled.
import { writeFileSync } from 'node:fs';
import { cacheFileOf, runBundle } from '../../src/launch/bundle';

const [bundle = ''] = process.argv.splice(2, 1);
const script = runBundle(bundle, require);
process.on('exit', () => writeFileSync(cacheFileOf(bundle), script.createCachedData()));
