import { commands, Disposable } from 'vscode';
import { makeChange } from '../changes/dialogue';
import type { Server } from '../server';
import type { ViewRow } from '../views/row-view';
import type { StartFolder } from '../views/start-folder';
import type { Wish } from '#protocol';

const actions: Record<string, Wish['action']> = {
  addRule: 'add-rule',
  addSetting: 'add-setting',
  move: 'move',
  remove: 'remove',
  setToolPermission: 'set-permission',
};

/** Each command takes the row that it was run on, and what is known of the wish. It asks for the rest. */
export function changeCommands(server: Server, folder: StartFolder): Disposable {
  const register = ([name, action]: [string, Wish['action']]) =>
    commands.registerCommand(`claudeConfig.${name}`, (row?: ViewRow, known?: Partial<Wish>) => {
      const wish = { ...known, action, row: row?.view && { view: row.view, id: row.id } };
      return folder.current !== undefined && makeChange(server, folder.current.uri, wish);
    });
  return Disposable.from(...Object.entries(actions).map(register));
}
