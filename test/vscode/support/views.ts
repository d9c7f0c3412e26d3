import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { api } from './editor';
import type { Row, ViewId } from '#protocol';

export interface Shown extends vscode.TreeItem {
  row: Row;
}

/**
 * Shows a view, and returns a function that lists its items at every depth. Like the editor, it reads the tree again
 * only when the view announces a change, so a missed refresh fails the test.
 */
export async function showView(id: ViewId): Promise<() => Promise<Shown[]>> {
  const view = (await api()).views[id];
  await vscode.commands.executeCommand(`claudeConfig.${id}.focus`);

  async function read(parent?: Row): Promise<Shown[]> {
    const items: Shown[] = [];
    for (const row of await view.getChildren(parent)) {
      items.push(Object.assign(view.getTreeItem(row), { row }), ...(row.children ? await read(row) : []));
    }
    return items;
  }

  let items: Promise<Shown[]> | undefined = read();
  view.onDidChangeTreeData(() => (items = undefined));
  return () => (items ??= read());
}

export function find(items: Shown[], label: string): Shown {
  const labels = items.map((item) => item.label).join(', ');
  return items.find((item) => item.label === label) ?? assert.fail(`No ${label} among: ${labels}`);
}

export async function click({ command }: Pick<Shown, 'command'>): Promise<void> {
  assert.ok(command);
  await vscode.commands.executeCommand(command.command, ...(command.arguments ?? []));
}
