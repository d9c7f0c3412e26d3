import { WITHHELD_FROM_REMOTE } from '#schemas/catalog/launching';
import { OWN_FILES } from '#schemas/settings/fields';
import type { Configuration } from '../../effective/configuration';
import { pluginFolders, serverPlaceholders } from '../../effective/plugins/options';
import type { McpServerEntry } from '../../effective/servers/servers';
import { expandVariables, fillPlaceholders } from '../../syntax/variables';
import type { Environment } from '../../text/launch';
import { settingsVariables, userEnvironment } from '../launch/environment';
import { listing } from '../launch/plan';

/** Fills in the variables of one server's definition as Claude Code does, and remembers which it met. */
export class Expansion {
  /** The variables whose values went in. */
  readonly used = new Map<string, string>();
  readonly #withheld = new Set<string>();
  readonly #unset = new Set<string>();
  readonly #variables: ReadonlyMap<string, string>;
  readonly #placeholders: ReadonlyMap<string, string>;
  readonly #isRemote: boolean;

  constructor(configuration: Configuration, { plugin, target }: McpServerEntry, inherited: Environment) {
    const { workspace, settings, cwd } = configuration;
    // The `env` of a project's settings reaches the server's process, but not its definition.
    const own = settingsVariables(settings.from(...OWN_FILES));
    this.#variables = new Map(Object.entries({ ...userEnvironment(workspace.host, inherited), ...own }));
    this.#placeholders = new Map(
      plugin && [
        ...Object.entries({ CLAUDE_PROJECT_DIR: cwd, ...pluginFolders(configuration, plugin) }),
        ...serverPlaceholders(configuration, plugin),
      ],
    );
    this.#isRemote = 'url' in target;
  }

  /** `present` may put something else in place of a variable's value. */
  readonly value = (text: string, present = (_name: string, value: string) => value): string => {
    const filled = fillPlaceholders(text, this.#placeholders);
    return expandVariables(filled, (name) => {
      const value = this.#variables.get(name);
      if (this.#isRemote && WITHHELD_FROM_REMOTE.has(name)) {
        this.#withheld.add(name);
        return '';
      }
      if (value !== undefined) this.used.set(name, value);
      else if (filled.includes(`\${${name}}`)) this.#unset.add(name);
      return value && present(name, value);
    });
  };

  /** What comes from files is filled in. What comes from the user's environment may be secret, and goes by its name. */
  readonly shown = (text: string): string => this.value(text, (name) => `\${${name}}`);

  /** The lines of a plan about the variables that were met. */
  get notes(): (string | false)[] {
    return [
      listing(this.#isRemote ? 'Variables sent' : 'Variables filled in', this.used.keys()),
      listing('Not set, so left as written', this.#unset),
      listing('Left empty, as Claude Code never sends them to a server', this.#withheld),
    ];
  }
}
