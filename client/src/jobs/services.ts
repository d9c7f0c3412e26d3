import type { Server } from '../server';
import type { StartFolder } from '../views/start-folder';
import type { Results } from './results';
import type { Runner } from './runner';

/** What both kinds of job work with. */
export interface Services {
  server: Server;
  folder: StartFolder;
  runner: Runner;
  results: Results;
}
