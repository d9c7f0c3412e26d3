import { ThemeColor, Uri, window, type Disposable, type FileDecoration } from 'vscode';
import type { Row, Tone } from '#protocol';

// A tree colours and badges only resources, so a row's look is spelled out in a made-up URI.
const scheme = 'claude-config-row';

type Look = Pick<Row, 'tone' | 'problems'>;

const colors: Record<Tone, string> = {
  dimmed: 'list.deemphasizedForeground',
  warning: 'list.warningForeground',
  error: 'list.errorForeground',
};

export function toneColor(tone: Tone | undefined): ThemeColor | undefined {
  return tone && new ThemeColor(colors[tone]);
}

export function decorationUri({ tone, problems }: Look): Uri | undefined {
  return tone || problems ? Uri.from({ scheme, path: '/', query: JSON.stringify({ tone, problems }) }) : undefined;
}

export function decorateRows(): Disposable {
  return window.registerFileDecorationProvider({
    provideFileDecoration: (uri) => (uri.scheme === scheme ? decoration(JSON.parse(uri.query)) : undefined),
  });
}

function decoration({ tone, problems }: Look): FileDecoration {
  const color = toneColor(tone);
  if (!problems) return { color };
  // A badge holds two characters.
  const badge = problems > 9 ? '9+' : String(problems);
  return { color, badge, tooltip: problems === 1 ? '1 problem' : `${problems} problems` };
}
