import { commands, Disposable, Uri } from 'vscode';
import { runRecipe } from '../scaffold/dialogue';
import type { Server } from '../server';
import type { StartFolder } from '../views/start-folder';
import type { RecipeId, Row, ScaffoldParams } from '#protocol';

const recipes: Record<string, readonly [recipe: RecipeId, title: string]> = {
  newSkill: ['skill', 'New Skill'],
  newAgent: ['agent', 'New Agent'],
  newHook: ['hook', 'New Hook'],
  newRule: ['rule', 'New Rule File'],
  newOutputStyle: ['output-style', 'New Output Style'],
  newMcpServer: ['mcp-server', 'New MCP Server'],
  newPlugin: ['plugin', 'New Plugin'],
  convertCommand: ['convert-command', 'Convert Command to Skill'],
};

/** Each command takes the file or the row that it was run on, and the answers that are known. It asks for the rest. */
export function scaffoldCommands(server: Server, folder: StartFolder): Disposable {
  const registered = Object.entries(recipes).map(([name, [recipe, title]]) =>
    commands.registerCommand(`claudeConfig.${name}`, (source?: Uri | Row, known?: ScaffoldParams['answers']) => {
      if (!folder.current) return false;
      const file = fileOf(source);
      // A menu passes its whole selection as the second argument.
      const answers = file && recipe === 'convert-command' ? { file } : { ...known };
      return runRecipe(server, title, { directory: folder.current.uri.toString(), recipe, answers });
    }),
  );
  return Disposable.from(...registered);
}

/** A view's title bar passes whichever row has the focus. */
const fileOf = (source: Uri | Row | undefined): string | undefined =>
  source instanceof Uri ? source.toString() : source?.actions?.includes('convert') ? source.location?.uri : undefined;
