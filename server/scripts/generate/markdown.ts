export const page = (title: string, ...blocks: string[]): string =>
  `${['<!-- Written by `npm run generate`. -->', `# ${title}`, ...blocks].join('\n\n')}\n`;

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}
