import { names, nameSet } from './names';

/** No allow rule approves a write in one of these folders, at any depth and in any letter case. */
export const PROTECTED_DIRECTORIES = names(
  '.git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn .claude',
);

/** Holds checkouts, so the `.claude` in it does not count. */
export const WORKTREES_DIRECTORY = '.claude/worktrees';

export const PROTECTED_FILES = nameSet(`
  .gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .bash_logout .zshrc .zprofile .zshenv .zlogin
  .zlogout .profile .envrc .npmrc .yarnrc .yarnrc.yml .pnp.cjs .pnp.loader.mjs .pnpmfile.cjs .pnpmfile.mjs bunfig.toml
  .bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml lefthook.yml lefthook.yaml .lefthook.yml
  .lefthook.yaml gradle-wrapper.properties maven-wrapper.properties .devcontainer.json .ripgreprc pyrightconfig.json
  .mcp.json .claude.json`);

/** What Windows could take for another file or a device: `NAME~1`, a final dot or space, `a.aux`. It asks everywhere. */
export const AMBIGUOUS_NAME = /~\d|[.\s](\/|$)|\.(con|prn|aux|nul|com\d|lpt\d)$/i;

/** `blockWritesOutsideWorkingDirectories` denies these wherever they lie, since they could lift the block. */
export const SETTINGS_FILE = /\/\.claude\/settings(\.local)?\.json$/i;

/** What `blockReadsOutsideWorkingDirectories` spares in the user's configuration folder. Reading it still asks. */
export const USER_INSTRUCTIONS = ['CLAUDE.md', 'rules', 'skills', 'agents', 'commands', 'plugins'];

export interface OwnFolder {
  /** The user's configuration folder, or the folder where Claude Code starts. */
  readonly base: 'user' | 'cwd';
  /** `{project}` stands for the project's path, with a dash for everything but letters and digits. */
  readonly path: string;
  readonly writable?: true;
}

/** Claude's own notes and records, which its file tools use without asking. */
export const OWN_FOLDERS: readonly OwnFolder[] = [
  { base: 'user', path: 'projects/{project}' },
  { base: 'user', path: 'tasks' },
  { base: 'cwd', path: '.claude/agent-memory', writable: true },
];

/** Documentation that WebFetch loads without asking: a host, or a host and the start of a path. */
export const PREAPPROVED_SITES = nameSet(`
  platform.claude.com code.claude.com modelcontextprotocol.io agentskills.io github.com/anthropics docs.python.org
  en.cppreference.com docs.oracle.com learn.microsoft.com developer.mozilla.org www.php.net docs.swift.org
  kotlinlang.org ruby-doc.org doc.rust-lang.org www.typescriptlang.org react.dev angular.io vuejs.org nextjs.org
  expressjs.com nodejs.org bun.sh jquery.com getbootstrap.com tailwindcss.com d3js.org threejs.org redux.js.org
  webpack.js.org jestjs.io reactrouter.com docs.djangoproject.com flask.palletsprojects.com fastapi.tiangolo.com
  pandas.pydata.org numpy.org www.tensorflow.org pytorch.org scikit-learn.org matplotlib.org requests.readthedocs.io
  jupyter.org laravel.com symfony.com docs.spring.io hibernate.org tomcat.apache.org gradle.org maven.apache.org
  asp.net dotnet.microsoft.com blazor.net reactnative.dev docs.flutter.dev developer.apple.com developer.android.com
  keras.io spark.apache.org www.mongodb.com redis.io www.postgresql.org dev.mysql.com www.sqlite.org graphql.org
  prisma.io docs.aws.amazon.com cloud.google.com kubernetes.io www.docker.com www.terraform.io www.ansible.com
  vercel.com/docs docs.netlify.com devcenter.heroku.com cypress.io selenium.dev docs.unity.com docs.unrealengine.com
  git-scm.com nginx.org httpd.apache.org docs.stripe.com`);
