import { MarkdownString, ThemeIcon, TreeItem, TreeItemCollapsibleState } from 'vscode';
import { openCommand } from '../locations';
import { decorationUri, toneColor } from './decorations';
import type { Row } from '#protocol';

const states = { collapsed: TreeItemCollapsibleState.Collapsed, expanded: TreeItemCollapsibleState.Expanded };

export function treeItem(row: Row): TreeItem {
  const item = new TreeItem(row.label, row.children && states[row.children]);
  item.id = row.id;
  item.description = row.description;
  item.resourceUri = decorationUri(row);
  // Without a tooltip and an icon of its own, a decorated row would show those of its made-up resource.
  item.tooltip = row.tooltip === undefined ? row.label : new MarkdownString(row.tooltip);
  item.iconPath = new ThemeIcon(row.icon ?? 'blank', toneColor(row.tone));
  item.contextValue = row.actions?.join(' ');
  item.command = row.location && openCommand(row.location);
  return item;
}
