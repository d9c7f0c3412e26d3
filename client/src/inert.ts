// Text from files stays text. The server has masked it; these disarm what the editor's own widgets would act on.
import type { QuickPickItem } from 'vscode';

/** A notification would turn `[text](command:…)` into a link. */
export const withoutLinks = (text: string): string => text.replaceAll('](', ']\u200B(');

/** A list or the status bar would draw the `$(ls)` in a command as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', '$\u200B(');

export const plainItem = <Item extends QuickPickItem>(item: Item): Item => ({
  ...item,
  label: withoutIcons(item.label),
  description: item.description && withoutIcons(item.description),
  detail: item.detail && withoutIcons(item.detail),
});
