import * as z from 'zod/mini';
import { about, openOptions, options } from '../facts';
import { documented, documentedIn, LENIENT, ON, oneOf, policyBlock, policyTexts, text, toggle } from './fields';

function spelledOut(attribution: unknown): unknown {
  if (typeof attribution !== 'boolean') return attribution;
  return attribution ? {} : { commit: '', pr: '', sessionUrl: false };
}

const attribution = () =>
  policyBlock(
    openOptions,
    documentedIn('attribution', {
      commit: text('What is added to commit messages, trailers included. An empty string adds nothing.'),
      pr: text('What is added to pull requests. An empty string adds nothing.'),
      sessionUrl: toggle('Adds a link to the session, from cloud and Remote Control sessions.', {
        ...ON,
        failsTo: false,
      }),
    }),
  );

const worktree = () =>
  policyBlock(options, {
    ...documentedIn('worktree', {
      baseRef: oneOf(
        'Where a new worktree branches off.',
        { fresh: "At the remote's default branch.", head: 'At your local `HEAD`, unpushed commits included.' },
        { default: 'fresh' },
      ),
      symlinkDirectories: policyTexts(
        'Folders to link into each worktree from the main checkout, such as `node_modules`.',
      ),
      sparsePaths: policyTexts('The only folders to check out, for a large repository.'),
      bgIsolation: oneOf(
        'Where background sessions edit files.',
        { worktree: 'Only in a worktree.', none: 'In your working copy.' },
        { default: 'worktree', ...LENIENT, failsTo: 'worktree' },
      ),
    }),
    location: text(
      'Where the desktop app puts the worktrees of SSH sessions on this machine. The command line ignores it.',
      LENIENT,
    ),
  });

export const git = documented({
  attribution: () =>
    about(
      z.union([attribution(), z.boolean()]),
      'How Claude signs commits and pull requests. With `false` it does not.',
      { readAs: spelledOut, failsTo: { sessionUrl: false } },
    ),
  includeCoAuthoredBy: () =>
    toggle('Names Claude as a co-author of commits and pull requests.', { ...ON, deprecated: 'Use `attribution`.' }),
  includeGitInstructions: () =>
    toggle('Gives Claude the git status, and its standard guidance on committing and opening pull requests.', ON),
  prUrlTemplate: () =>
    text('Where links to pull requests lead. It takes `{host}`, `{owner}`, `{repo}`, `{number}` and `{url}`.'),
  worktree: () => about(worktree(), 'The git worktrees that isolate sessions and agents.'),
});
