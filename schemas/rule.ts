import { about, withFacts } from './facts';
import { globs } from './frontmatter';
import { table } from './table';

/** The frontmatter of a file in `rules/`. */
export const rule = () =>
  withFacts(
    table({
      paths: () =>
        about(
          globs(),
          'Globs. The rule loads once Claude reads a file that matches one. Without them, it always loads.',
        ),
    }),
    {
      page: 'memory#path-specific-rules',
      mistakenKeys: {
        globs: 'paths',
        glob: 'paths',
        applyTo: 'paths',
        files: 'paths',
        patterns: 'paths',
        include: 'paths',
        fileMatchPattern: 'paths',
      },
    },
  );
