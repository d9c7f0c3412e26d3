import { runBundle } from './bundle';

runBundle(`${__dirname}/server.bundle.js`, require);
