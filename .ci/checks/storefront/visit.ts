import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { after, type TestContext } from 'node:test';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { startDemo } from '../demo.ts';

export const password = 'a long enough password';
export const shop = await startDemo();

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** A new visitor on a phone-sized screen. The test fails on any console error, alert or request to another site. */
export async function visit(t: TestContext, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({ baseURL: shop, viewport: { width: 390, height: 844 }, locale: 'en-GB', ...options });
  context.setDefaultTimeout(45_000);
  const faults: string[] = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(`${message.text()} at ${message.location().url}`));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('dialog', (dialog) => {
    faults.push(`a script said ${dialog.message()}`);
    void dialog.dismiss();
  });
  await context.route((url) => url.origin !== shop, (route) => {
    faults.push(`a request went to ${route.request().url()}`);
    return route.abort();
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/** Calls the API with the page's cookie, and returns the one root field. */
export async function api<Value>(page: Page, query: string, variables = {}): Promise<Value> {
  const response = await page.request.post('/graphql', { data: { query, variables } });
  const { data, errors } = (await response.json()) as { data: Record<string, Value & { userErrors?: unknown[] }>; errors?: unknown };
  assert.equal(errors, undefined);
  const value = Object.values(data)[0] as Value & { userErrors?: unknown[] };
  assert.deepEqual(value?.userErrors ?? [], []);
  return value;
}

export async function signInAs(page: Page, login: 'customer' | 'staff'): Promise<void> {
  await api(page, 'mutation ($login: String!) { signIn(input: {login: $login, password: "pailou-demo"}) { userErrors { code } } }', { login });
}

/** Signs in a new customer who has an address. */
export async function newCustomer(page: Page): Promise<void> {
  await api(page, 'mutation ($input: AccountRegisterInput!) { accountRegister(input: $input) { userErrors { code } } }', { input: { username: `u${randomUUID()}`, password } });
  const input = { recipient: 'Lin', phone: '13800000001', province: 'Zhejiang', city: 'Hangzhou', street: '1 Tea Road' };
  await api(page, 'mutation ($input: AddressInput!) { addressCreate(input: $input) { userErrors { code } } }', { input });
}

export function variant(page: Page, sku: string): Promise<{ id: string; item: { id: string } }> {
  return api(page, 'query ($sku: String!) { variant(sku: $sku) { id item { id } } }', { sku });
}

export async function orders(page: Page): Promise<{ status: string; total: string }[]> {
  const { nodes } = await api<{ nodes: { status: string; total: { amount: string } }[] }>(page, '{ orders { nodes { status total { amount } } } }');
  return nodes.map(({ status, total }) => ({ status, total: total.amount }));
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

export async function payInSimulator(page: Page, beforePaying?: () => Promise<unknown>): Promise<void> {
  const [simulator] = await Promise.all([page.context().waitForEvent('page'), link(page, 'Open the Alipay simulator').click()]);
  await beforePaying?.();
  await simulator.getByRole('button', { name: 'Pay' }).click();
}
