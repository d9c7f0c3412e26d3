import { byName, nameSet } from '../names';

/** A command that runs the rest of its line. Deny and ask rules see through all of them. */
export interface Wrapper {
  /** Who else sees through it: the check of paths, or that and allow rules too. */
  readonly clearTo?: 'paths' | 'allow-rules';
  /** Flags that take the next word. */
  readonly valueFlags?: readonly string[];
  /** With such a flag it runs nothing. */
  readonly queryFlags?: readonly string[];
  /** How many operands come before the command. */
  readonly operands?: number;
  /** What its flags and operands must look like, joined by spaces, for allow rules to see through it. */
  readonly understood?: RegExp;
  /** What they must look like for a read-only command behind it to stay so. */
  readonly readOnlyWith?: RegExp;
  /** Commands that exist only inside the shell, and so are not read-only behind it. */
  readonly cannotRun?: ReadonlySet<string>;
  /** It hands its arguments to a shell, so they may be one quoted string. */
  readonly joinsArguments?: true;
}

export const WRAPPERS = byName<Wrapper>({
  timeout: {
    clearTo: 'allow-rules',
    valueFlags: ['-k', '-s', '--kill-after', '--signal'],
    operands: 1,
    understood:
      /^((-[ks] ?\w+|--(kill-after|signal)[= ]\w+|--(foreground|preserve-status|verbose)|-v) )*[\d.]+[smhd]?$/,
    readOnlyWith: /^[\d.]+[smhd]?$/,
    cannotRun: nameSet('builtin cd command help history noglob type'),
  },
  'time nohup': { clearTo: 'allow-rules', understood: /^$/ },
  nice: { clearTo: 'allow-rules', valueFlags: ['-n'], understood: /^(-n -?\d+|-\d+)?$/ },
  stdbuf: { clearTo: 'allow-rules' },
  command: { clearTo: 'allow-rules', queryFlags: ['-v', '-V'], readOnlyWith: /^(-p)?$/ },
  'builtin noglob': { clearTo: 'allow-rules', readOnlyWith: /^$/ },
  env: { clearTo: 'paths', valueFlags: ['-u', '-C', '--unset', '--chdir'], understood: /^(?!(.* )?(-[SC]|--))/ },
  'sudo doas': { valueFlags: ['-u', '-g', '-h', '-p', '-C', '-D', '--user', '--group'] },
  'exec setsid nocorrect': {},
  watch: { valueFlags: ['-n', '--interval'], joinsArguments: true },
  ionice: { valueFlags: ['-c', '-n'] },
  strace: { valueFlags: ['-e', '-o', '-p', '-s'] },
  'flock taskset chrt': { operands: 1, valueFlags: ['-w'] },
  xargs: { valueFlags: ['-I', '-n', '-P', '-L', '-d', '-a', '-s', '-E'] },
});
