// What the client and the server say to each other beyond LSP. Plain data: neither side's code is imported here.
export * from './changes';
export type * from './common';
export * from './jobs';
export * from './scaffolding';
export * from './session';
export * from './simulator';
export * from './views';
