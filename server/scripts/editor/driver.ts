import { resolve } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { packageExtension } from '../vsix';
import { signedInPage } from './browser';
import { startCodeServer } from './code-server';
import type { Sandbox } from './sandbox';

const themes = { dark: 'Dark Modern', light: 'Light Modern' };

/** Uses the packaged extension in code-server as a person would, with keys and the mouse. */
export class Driver {
  private constructor(
    readonly page: Page,
    private readonly sandbox: Sandbox,
  ) {}

  /** Packs and installs what is in `dist/`, and opens the sandbox's project. Exit the process to end it all. */
  static async launch(sandbox: Sandbox, viewport = { width: 1280, height: 800 }): Promise<Driver> {
    const server = await startCodeServer(sandbox, { vsix: await packageExtension(sandbox.root) });
    const page = await signedInPage(server, { viewport });
    await page.goto(server.url);
    await page.locator('.activitybar a[aria-label^="Claude Config"]').waitFor({ timeout: 90_000 });
    return new Driver(page, sandbox);
  }

  /** Opens a file, by an absolute path or one in the project, at a line and column counted from 1. */
  async open(path: string, line = 1, column = 1): Promise<void> {
    const absolute = resolve(this.sandbox.project, path);
    await this.#pick(absolute, absolute.slice(absolute.lastIndexOf('/') + 1));
    await this.page.locator(`.editor-instance .monaco-editor.focused[data-uri$="${encodeURI(absolute)}"]`).waitFor();
    await this.#pick(`:${line}:${column}`, `line ${line}`);
  }

  /** Runs a command by its title in the palette. */
  async command(title: string): Promise<void> {
    await this.#pick(`>${title}`, title);
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text, { delay: 40 });
  }

  async press(key: string): Promise<void> {
    await this.page.keyboard.press(key);
  }

  /** Asks for suggestions at the cursor, unless typing has brought them up, and returns the labels in sight. */
  async suggest(): Promise<string[]> {
    const labels = this.page.locator('.suggest-widget.visible .monaco-list-row .label-name');
    if (!(await labels.first().isVisible())) await this.press('Control+Space');
    return texts(labels);
  }

  /** Shows the hover at the cursor, and returns its text. */
  async hover(): Promise<string> {
    await this.command('Show or Focus Hover');
    return (await texts(this.page.locator('.monaco-hover:not(.hidden) .hover-row'))).join('\n');
  }

  /** Shows one of the extension's views by its name. */
  async view(name: string): Promise<void> {
    await this.command(`Claude Config: Focus on ${name} View`);
  }

  /** The rows in sight in the sidebar, to read, click or hover. */
  get rows(): Locator {
    return this.page.locator('.sidebar .customview-tree .monaco-list-row');
  }

  async theme(kind: keyof typeof themes): Promise<void> {
    await this.command('Preferences: Color Theme');
    await this.#choose(themes[kind], themes[kind]);
    await this.page.locator(`.monaco-workbench.${kind === 'dark' ? 'vs-dark' : 'vs'}`).waitFor();
  }

  async screenshot(path: string): Promise<void> {
    // Grammars load on first use. Nothing in the page says when squiggles have caught up.
    const lines = this.page.locator('.editor-instance .view-line');
    if (await lines.count()) await lines.locator('[class^="mtk"]:not(.mtk1)').first().waitFor();
    await this.page.waitForTimeout(1000);
    await this.page.screenshot({ path });
  }

  async #pick(query: string, label: string): Promise<void> {
    await this.press('F1');
    await this.#choose(query, label);
  }

  async #choose(query: string, label: string): Promise<void> {
    await this.page.locator('.quick-input-box input').fill(query);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
  }
}

async function texts(elements: Locator): Promise<string[]> {
  await elements.first().waitFor();
  return elements.allInnerTexts();
}
