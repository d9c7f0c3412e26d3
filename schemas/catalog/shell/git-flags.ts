import type { Flags } from './flags';

export const GIT_FLAGS = {
  status: {
    switches: `-b -s -v --short --branch --porcelain --long --verbose --ignored --column --no-column --ahead-behind
      --no-ahead-behind --renames --no-renames`,
    texts: '-u -M --untracked-files --ignore-submodules --find-renames',
    refused: '--show-stash --null --help',
  },
  diff: {
    switches: `-l -p -s -u -B -C -D -M -R --stat --numstat --shortstat --dirstat --summary --name-only --name-status
      --patch-with-stat --color --no-color --color-words --word-diff --find-renames --no-renames --find-copies
      --ignore-all-space --ignore-space-change --ignore-space-at-eol --ignore-blank-lines --function-context
      --no-ext-diff --binary --full-index --check --exit-code --quiet --minimal --patience --histogram --cached
      --staged --no-index`,
    texts: '-G -O -S --word-diff-regex --diff-filter --relative --diff-algorithm',
    numbers: '--abbrev',
    refused: `--compact-summary --patch --no-patch --raw --color-moved --unified --ignore-cr-at-eol
      --ignore-submodules --submodule --ext-diff --textconv --no-textconv --output --no-prefix --text --help
      --merge-base`,
  },
  log: {
    switches: `-p -s --stat --numstat --shortstat --name-only --name-status --patch --no-patch --color --no-color
      --no-ext-diff --oneline --graph --decorate --no-decorate --all --branches --tags --remotes --reverse
      --first-parent --merges --no-merges --follow --relative-date --abbrev-commit --topo-order --date-order
      --author-date-order --left-right --cherry-pick --cherry-mark --ancestry-path --full-history --simplify-merges
      --source --boundary --walk-reflogs --no-walk --pickaxe-regex --pickaxe-all`,
    texts: `-G -S --diff-filter --since --after --until --before --author --committer --grep --date --format
      --pretty`,
    numbers: '-n --max-count --skip',
    refused: `--dirstat --summary --compact-summary --patch-with-stat --raw --color-words --color-moved --word-diff
      --word-diff-regex --unified --find-renames --no-renames --find-copies --ignore-all-space --ignore-space-change
      --ignore-space-at-eol --ignore-blank-lines --ignore-cr-at-eol --ignore-submodules --submodule
      --function-context --ext-diff --textconv --no-textconv --binary --full-index --abbrev --relative --check
      --exit-code --quiet --minimal --patience --histogram --diff-algorithm --output --no-prefix --text --help
      --no-abbrev-commit --cherry --simplify-by-decoration --parents --children --all-match --invert-grep
      --regexp-ignore-case --extended-regexp --fixed-strings --perl-regexp --show-signature --not --count --notes
      --no-notes --exclude --min-parents --max-parents --objects`,
  },
  show: {
    switches: `-m -p -s --stat --numstat --shortstat --name-only --name-status --patch --no-patch --raw --color
      --no-color --color-words --word-diff --no-ext-diff --quiet --oneline --abbrev-commit --first-parent --decorate`,
    texts: '--word-diff-regex --diff-filter --date --format --pretty',
    refused: `--dirstat --summary --compact-summary --patch-with-stat --color-moved --unified --find-renames
      --no-renames --find-copies --ignore-all-space --ignore-space-change --ignore-space-at-eol --ignore-blank-lines
      --ignore-cr-at-eol --ignore-submodules --submodule --function-context --ext-diff --textconv --no-textconv
      --binary --full-index --abbrev --relative --check --exit-code --minimal --patience --histogram --diff-algorithm
      --output --no-prefix --text --help --show-signature --no-notes`,
  },
  blame: {
    switches: `-e -f -l -n -p -s -t -w -C -M --porcelain --line-porcelain --incremental --root --show-stats
      --show-name --show-number --show-email`,
    texts: '-L --date --ignore-rev --ignore-revs-file',
    numbers: '--abbrev',
    refused: '--reverse --contents --since --color-lines --first-parent',
  },
  shortlog: {
    switches: '-c -e -n -s --summary --numbered --email --committer --all --no-merges --branches --tags --remotes',
    texts: '--group --since --after --until --before --author --format',
  },
  reflog: {
    switches: '--all --oneline --decorate --graph',
    texts: '--date --since --until --author --grep',
    numbers: '-n --max-count',
    refused: '--format --pretty',
  },
  describe: {
    switches: '--tags --long --always --dirty --broken --contains --exact-match',
    texts: '--match --exclude',
    numbers: '--abbrev --candidates',
    refused: '--all --first-parent --debug',
  },
  grep: {
    switches: `-c -h -i -l -n -o -q -v -w -E -F -G -H -L -P --line-number --ignore-case --word-regexp --invert-match
      --count --files-with-matches --files-without-match --extended-regexp --fixed-strings --perl-regexp
      --basic-regexp --cached --untracked --no-index --heading --break --color --no-color --only-matching --full-name
      --and --or --not --recurse-submodules --quiet`,
    texts: '-e',
    numbers: '-A -B -C --context --after-context --before-context --max-depth --threads',
    refused: `--name-only --max-count --all-match --show-function --function-context --open-files-in-pager --column
      --text`,
  },
  'ls-files': {
    switches: `-c -d -f -i -k -m -o -s -t -u -v -z --cached --deleted --modified --others --ignored --stage
      --unmerged --killed --directory --no-empty-directory --eol --exclude-standard --error-unmatch --full-name
      --recurse-submodules --debug`,
    texts: '-x -X --exclude --exclude-from',
    numbers: '--abbrev',
    refused: '--format --deduplicate',
  },
  'rev-parse': {
    switches: `--verify --abbrev-ref --symbolic --symbolic-full-name --show-toplevel --show-prefix --show-cdup
      --git-dir --git-common-dir --absolute-git-dir --is-inside-work-tree --is-inside-git-dir --is-bare-repository
      --is-shallow-repository`,
    texts: '--short',
    refused: '--quiet --git-path --show-superproject-working-tree --all --branches --tags --remotes --path-format',
  },
  'rev-list': {
    switches: `--oneline --graph --all --branches --tags --remotes --reverse --first-parent --merges --no-merges
      --abbrev-commit --ancestry-path --full-history --source --walk-reflogs --count`,
    texts: '--since --after --until --before --author --committer --grep --format --pretty',
    numbers: '-n --max-count --skip --min-parents --max-parents',
    refused: `--decorate --no-decorate --follow --date --relative-date --no-abbrev-commit --topo-order --date-order
      --author-date-order --left-right --cherry-pick --cherry-mark --cherry --simplify-by-decoration
      --simplify-merges --parents --children --boundary --no-walk --all-match --invert-grep --regexp-ignore-case
      --extended-regexp --fixed-strings --perl-regexp --show-signature --not --pickaxe-regex --pickaxe-all --notes
      --no-notes --exclude --objects --help`,
  },
  'cat-file': {
    switches: '-e -p -s -t --batch-check',
    refused: '--batch --batch-all-objects --textconv --filters',
  },
  'for-each-ref': {
    texts: '--sort --contains --no-contains --merged --no-merged --points-at --format',
    numbers: '--count',
    refused: '--exclude --color',
  },
  'merge-base': {
    switches: '--all --is-ancestor --fork-point --octopus --independent',
  },
  'ls-remote': {
    switches: '-b -h -q -t --heads --branches --tags --refs --quiet --exit-code --get-url --symref',
    refused: '--sort --upload-pack',
  },
  'stash list': {
    switches: '--oneline --all --decorate --graph',
    texts: '--date',
    numbers: '-n --max-count',
    refused: '--format --pretty --stat --since --patch',
  },
  'stash show': {
    switches: '-p -s --stat --patch --name-only --name-status --numstat --shortstat --color --no-color --word-diff',
    refused: '--include-untracked',
  },
  'worktree list': {
    switches: '-v --porcelain --verbose',
    texts: '--expire',
  },
  'config --get': {
    switches: `-z --global --local --system --worktree --show-origin --show-scope --bool --int --path --null
      --name-only`,
    texts: '--type --default',
    refused: '--file',
  },
  remote: {
    switches: '-v --verbose',
  },
  branch: {
    switches: `-a -i -r -v --all --remotes --verbose --show-current --color --no-color --column --no-column
      --no-abbrev --ignore-case -vv -l --list --merged --no-merged`,
    texts: '--contains --no-contains --points-at --sort',
    numbers: '--abbrev',
    refused: '--format --delete --move --copy --force --set-upstream-to --unset-upstream --track --quiet',
  },
  tag: {
    switches: '-i --column --no-column --ignore-case -l --list',
    texts: '--contains --no-contains --merged --no-merged --points-at --sort --format',
    numbers: '-n',
    refused: '--color --delete --annotate --message --force --verify',
  },
} satisfies Record<string, Flags>;
