import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { findChromium } from './chromium';
import type { CodeServer } from './code-server';

const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/** A blank page that is signed in to code-server, in a headless browser that can reach nothing else. */
export async function signedInPage(server: CodeServer, options?: BrowserContextOptions): Promise<Page> {
  const browser = await chromium.launch({ ...findChromium(), args });
  const page = await browser.newPage(options);
  await page.request.post(new URL('/login', server.url).href, { form: { password: server.password }, maxRedirects: 0 });
  return page;
}
