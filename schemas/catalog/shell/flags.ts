/**
 * The flags that leave a command read-only, each list separated by white space. Every single letter was tried against
 * Claude Code, so a letter that is absent asks. Of a long flag that is absent nothing is known.
 */
export interface Flags {
  readonly switches?: string;
  /** Flags that take any value. */
  readonly texts?: string;
  /** Flags that take a whole number. */
  readonly numbers?: string;
  /** Long flags that are known to ask. */
  readonly refused?: string;
}

export const FLAGS = {
  file: {
    switches: `-b -c -h -i -k -l -n -p -r -s -v -L -0 --brief --mime --mime-type --mime-encoding --dereference
      --no-dereference --keep-going --special-files --print0 --version --help`,
    texts: '-F --separator --exclude',
    refused: '--uncompress --magic-file --files-from --extension --no-pad',
  },
  sort: {
    switches: `-b -c -d -f -g -h -i -m -n -r -s -u -z -C -M -R -V --ignore-leading-blanks --dictionary-order
      --ignore-case --general-numeric-sort --ignore-nonprinting --month-sort --human-numeric-sort --numeric-sort
      --random-sort --reverse --version-sort --check --merge --stable --unique --zero-terminated --help --version`,
    texts: '-k -t -S --sort --key --buffer-size --field-separator',
    numbers: '--batch-size --parallel',
    refused: '--files0-from --random-source --compress-program --debug --output --temporary-directory',
  },
  base64: {
    switches: '-d -h -D --decode --ignore-garbage --help --version',
    texts: '-i',
    numbers: '-b -w --wrap',
  },
  checksum: {
    switches: `-b -c -t -w -z --binary --check --tag --text --zero --ignore-missing --quiet --status --strict --warn
      --help --version`,
  },
  grep: {
    switches: `-a -b -c -h -i -l -n -o -q -r -s -u -v -w -x -z -E -F -G -H -I -L -P -R -T -U -V -Z --extended-regexp
      --fixed-strings --basic-regexp --perl-regexp --ignore-case --no-ignore-case --word-regexp --line-regexp
      --null-data --no-messages --invert-match --version --help --byte-offset --line-number --line-buffered
      --with-filename --no-filename --only-matching --quiet --silent --text --recursive --dereference-recursive
      --files-without-match --files-with-matches --count --initial-tab --null --no-group-separator --binary`,
    texts: `-d -e -f -D --regexp --file --label --binary-files --directories --devices --include --exclude
      --exclude-from --exclude-dir --group-separator --color --colour`,
    numbers: '-m -A -B -C --max-count --before-context --after-context --context',
  },
  rg: {
    switches: `-a -c -h -i -l -n -o -q -u -v -w -F -H -L -S --ignore-case --smart-case --fixed-strings --word-regexp
      --invert-match --count --files-with-matches --files-without-match --line-number --only-matching --heading
      --no-heading --quiet --column --type-list --hidden --no-ignore --text --follow --json --stats --help --version
      --debug`,
    texts: '-e -f -g -t -T --regexp --glob --type --type-not --color',
    numbers: '-d -m -A -B -C --after-context --before-context --context --max-count --max-depth',
    refused: `--file --case-sensitive --line-regexp --count-matches --files --no-line-number --with-filename
      --no-filename --iglob --type-add --no-hidden --no-ignore-vcs --unrestricted --max-columns --max-filesize
      --search-zip --colors --multiline --multiline-dotall --pcre2 --replace --sort --sortr --vimgrep --trim --null
      --pre --pretty --passthru --no-messages --threads --encoding --binary --engine --no-config --byte-offset`,
  },
  tree: {
    switches: `-a -c -d -f -g -h -i -l -n -p -q -r -s -t -u -v -x -A -C -D -F -J -N -Q -S -U -X --dirsfirst
      --filesfirst --gitignore --noreport --prune --du --si --inodes --device --matchdirs --ignore-case --fromfile
      --info --help --version`,
    texts: '-H -I -P -T --charset --sort --timefmt',
    numbers: '-L --filelimit',
  },
  fd: {
    switches: `-a -g -h -i -p -q -s -F -H -I -L -V -0 -1 --hidden --no-ignore --no-ignore-vcs --case-sensitive
      --ignore-case --glob --regex --fixed-strings --absolute-path --follow --full-path --print0 --prune --quiet
      --strip-cwd-prefix --one-file-system --help --version`,
    texts: `-c -e -o -t -E -S --exclude --type --extension --size --changed-within --changed-before --owner
      --color --search-path --base-directory`,
    numbers: '-d -j --max-depth --min-depth --exact-depth --threads --max-results',
    refused: '--unrestricted --list-details --exec --exec-batch',
  },
  test: {
    texts: '-b -c -d -e -f -g -h -k -n -p -r -s -u -w -x -z -G -L -N -O -S -nt -ot -ef',
    numbers: '-t -eq -ne -lt -le -gt -ge',
  },
  hostname: {
    switches: `-a -d -f -h -i -s -v -A -I -V --fqdn --long --short --ip-address --all-ip-addresses --domain --alias
      --all-fqdns --help --version`,
    refused: '--file --boot',
  },
  date: {
    switches: '-u -I -R --utc --universal --debug --rfc-email --help --version',
    texts: '-d -r --date --rfc-3339 --reference --iso-8601',
    refused: '--file --resolution --set -Iseconds',
  },
  ps: {
    switches: '-a -c -d -f -j -l -m -w -y -A -F -H -L -N -T -V --forest --no-headers --headers --help --version -e',
    texts: '-g -n -p -q -s -t -u -C -G -U --sort --pid --user',
    numbers: '--width',
    refused: '--no-header --ppid --format --cols',
  },
  pgrep: {
    switches: `-a -c -f -i -l -n -o -v -w -x -L -V --full --list-name --list-full --count --newest --oldest --exact
      --inverse --ignore-case --help --version`,
    texts: '-d -g -r -s -t -u -F -G -O -P -U --parent --euid --uid --delimiter',
  },
  lsof: {
    switches: '-a -b -g -h -i -l -n -o -r -s -t -v -x -C -E -F -H -K -L -N -O -P -Q -R -S -T -U -V -X',
    texts: '-c -d -e -k -p -u -A',
    refused: '--help',
  },
  ss: {
    switches: `-a -b -d -e -h -i -l -m -n -o -p -s -t -u -w -x -z -E -H -M -O -S -V -Z -0 -4 -6 --tcp --udp
      --listening --numeric --processes --all --summary --extended --ipv4 --ipv6 --unix --no-header --info --memory
      --options --help --version`,
    texts: '-f -A --family',
    refused: '--kill --resolve',
  },
  netstat: {
    switches: '-a -g -i -l -m -n -r -s -v -L',
    texts: '-f -I',
    refused: '--tcp --udp --listening --numeric --program --all --route --help',
  },
  which: {
    switches: '-a -p -s -v -w -V --all --help --version',
  },
  man: {
    switches: '-a -d -f -h -k -w --apropos --whatis',
    texts: '-s -S',
    refused: '--where --pager --help',
  },
  help: {
    switches: '-d',
  },
  tput: {
    switches: '-x -V',
    texts: '-T',
  },
  'docker logs': {
    switches: '-f -t --details --follow --timestamps',
    texts: '-n --since --tail --until',
    refused: '--help',
  },
  'docker inspect': {
    switches: '-s --size',
    texts: '-f --format --type',
    refused: '--help',
  },
  xargs: {
    switches: '-0 -r -t',
    texts: '-I -d',
    numbers: '-n -P -L',
  },
} satisfies Record<string, Flags>;
