import { randomUUID } from 'node:crypto';
import type { TestContext } from 'node:test';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { ask, browseDemo } from '../demo.ts';

export const password = 'a long enough password';
const demo = await browseDemo();
export const shop = demo.shop;

/** A new visitor on a phone-sized screen, who leaves when the test ends. */
export async function visit(t: TestContext, login?: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await demo.visit(login, { viewport: { width: 390, height: 844 }, ...options });
  t.after(() => page.context().close());
  return page;
}

/** Signs in a new customer who has an address. */
export async function newCustomer(page: Page): Promise<void> {
  await ask(page, 'mutation ($input: AccountRegisterInput!) { accountRegister(input: $input) { userErrors { code } } }', { input: { username: `u${randomUUID()}`, password } });
  const input = { recipient: 'Lin', phone: '13800000001', province: 'Zhejiang', city: 'Hangzhou', street: '1 Tea Road' };
  await ask(page, 'mutation ($input: AddressInput!) { addressCreate(input: $input) { userErrors { code } } }', { input });
}

export function variant(page: Page, sku: string): Promise<{ id: string; item: { id: string } }> {
  return ask(page, 'query ($sku: String!) { variant(sku: $sku) { id item { id } } }', { sku });
}

export async function orders(page: Page): Promise<{ status: string; total: string }[]> {
  const { nodes } = await ask<{ nodes: { status: string; total: { amount: string } }[] }>(page, '{ orders { nodes { status total { amount } } } }');
  return nodes.map(({ status, total }) => ({ status, total: total.amount }));
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

export async function payInSimulator(page: Page, beforePaying?: () => Promise<unknown>): Promise<void> {
  const [simulator] = await Promise.all([page.context().waitForEvent('page'), link(page, 'Open the Alipay simulator').click()]);
  await beforePaying?.();
  await simulator.getByRole('button', { name: 'Pay' }).click();
}
