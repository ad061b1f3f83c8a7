// The demo shop of $PAILOU_BIN in an empty folder, and $CHROMIUM to visit it. Both last until the test file ends.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, afterEach } from 'node:test';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';

/** Returns the shop's URL. */
export async function startDemo(...flags: string[]): Promise<string> {
  assert.ok(process.env.PAILOU_BIN, 'PAILOU_BIN must name the built program');
  const folder = mkdtempSync(join(tmpdir(), 'pailou-demo-'));
  const server = spawn(process.env.PAILOU_BIN, ['serve', '--demo', '--addr=127.0.0.1:0', ...flags], {
    cwd: folder,
    env: {},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => server.kill());
  after(async () => {
    if (server.kill()) await once(server, 'exit');
    rmSync(folder, { recursive: true });
  });

  for await (const line of createInterface(server.stdout)) {
    const found = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (found) return found[0];
  }
  return assert.fail('the shop did not start');
}

/** Starts the shop and Chromium. A console error, an alert or a request to another site fails the test under way. */
export async function browseDemo(...flags: string[]) {
  const launching = chromium.launch({ executablePath: process.env.CHROMIUM });
  after(async () => (await launching).close());
  const [browser, shop] = await Promise.all([launching, startDemo(...flags)]);
  const complaints: string[] = [];
  afterEach(() => assert.deepEqual(complaints.splice(0), []));

  /** A visitor with cookies of their own, signed in as one of the demo's accounts if one is named. */
  async function visit(login?: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext({ baseURL: shop, locale: 'en-US', reducedMotion: 'reduce', viewport: { width: 1440, height: 900 }, ...options });
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    context.on('console', (message) => {
      // Chromium asks for an icon by itself at an address that is not a page, such as /healthz.
      if (message.type() === 'error' && message.location().url !== `${shop}/favicon.ico`) complaints.push(`console: ${message.text()}`);
    });
    context.on('weberror', (error) => complaints.push(`uncaught: ${error.error().stack}`));
    context.on('dialog', (dialog) => {
      complaints.push(`dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    context.on('request', (request) => /^http/.test(request.url()) && !request.url().startsWith(shop) && complaints.push(`outside: ${request.url()}`));
    const page = await context.newPage();
    if (login) await ask(page, 'mutation ($login: String!) { signIn(input: {login: $login, password: "pailou-demo"}) { userErrors { message } } }', { login });
    return page;
  }
  return { shop, visit, complaints };
}

/** Asks the API as the page's user, and returns the value of the one root field. */
export async function ask<Value>(page: Page, query: string, variables = {}): Promise<Value> {
  const response = await page.request.post('/graphql', { data: { query, variables } });
  const { data, errors } = (await response.json()) as { data: Record<string, Value & { userErrors?: unknown[] }>; errors?: unknown };
  assert.equal(errors, undefined);
  const [value] = Object.values(data);
  assert.deepEqual(value?.userErrors ?? [], []);
  return value as Value;
}
