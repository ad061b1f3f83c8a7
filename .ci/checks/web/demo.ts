// A demo shop of the test file's own, and Chromium to visit it with.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, afterEach } from 'node:test';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';

assert.ok(process.env.PAILOU_BIN, 'PAILOU_BIN must name the built program');
const folder = mkdtempSync(join(tmpdir(), 'pailou-web-'));
const flags = ['--demo', '--addr=127.0.0.1:0', `--data-dir=${folder}`];
const server = spawn(process.env.PAILOU_BIN, ['serve', ...flags], { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
process.on('exit', () => server.kill());

async function announcedURL(): Promise<string> {
  for await (const line of createInterface(server.stdout)) {
    const found = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (found) return found[0];
  }
  return assert.fail('the shop did not start');
}

export const shop = await announcedURL();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** What pages did that they should not have. Any of it fails the test under way. */
export const complaints: string[] = [];
afterEach(() => assert.deepEqual(complaints.splice(0), []));

after(async () => {
  await browser.close();
  if (server.kill()) await once(server, 'exit');
  rmSync(folder, { recursive: true });
});

/** A browser of its own, signed in as one of the demo's accounts if one is named. */
export async function visit(login?: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({ baseURL: shop, locale: 'en-US', viewport: { width: 1440, height: 900 }, ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  context.on('console', (message) => message.type() === 'error' && complaints.push(`console: ${message.text()}`));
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

/** Asks the API as the page's user, and returns the value of the one root field. */
export async function ask<Value>(page: Page, query: string, variables = {}): Promise<Value> {
  const response = await page.request.post('/graphql', { data: { query, variables } });
  const { data, errors } = (await response.json()) as { data: Record<string, Value & { userErrors?: unknown[] }>; errors?: unknown };
  assert.equal(errors, undefined);
  const [value] = Object.values(data);
  assert.deepEqual(value?.userErrors ?? [], []);
  return value as Value;
}
