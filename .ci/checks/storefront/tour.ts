// Opens every screen of the storefront, on a desk and on a phone. It is too slow for CI.
// SCREENSHOTS names a folder for pictures of them, and LOCALE=zh-CN takes them in Chinese.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { ask } from '../demo.ts';
import { button, variant, visit } from './visit.ts';

async function inspect(page: Page, name: string) {
  await page.waitForLoadState('networkidle');
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), animations: 'disabled' });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is wider than the window`);
}

for (const width of [1440, 390]) {
  test(`every screen opens at ${width} pixels`, async (t) => {
    const options = { viewport: { width, height: 844 }, locale: process.env.LOCALE ?? 'en-US' };
    const guest = await visit(t, undefined, options);
    for (const path of ['sign-in', 'register', 'cart', 'nowhere']) {
      await guest.goto(`/${path}`);
      await inspect(guest, `${width}-guest-${path}`);
    }

    const page = await visit(t, 'customer', options);
    const first = async (list: string) => (await ask<{ nodes: { id: string }[] }>(page, `{ ${list}(first: 1) { nodes { id } } }`)).nodes[0]?.id;
    const tea = await variant(page, 'LONGJING-100');
    await ask(page, 'mutation ($id: ID!) { cartLineAdd(variantId: $id) { userErrors { code } } }', { id: tea.id });
    const paths = [
      '', 'items', `items/${tea.item.id}`, 'articles', `articles/${await first('articles')}`, 'coupons', 'sales', `sales/${await first('flashSales')}`,
      'orders', `orders/${await first('orders')}`, 'wallet', 'check-in', 'me', 'me/addresses', 'me/favorites', 'me/notes', 'me/referrals',
      'me/devices', 'me/settings', 'cart', 'checkout',
    ];
    for (const path of paths) {
      await page.goto(`/${path}`);
      await inspect(page, `${width}-${path.replace(/^(?!me)(\w+)\/.*/, '$1-one').replace('/', '-') || 'home'}`);
    }
    await button(page, /^(Place order|提交订单)/).click();
    await button(page, /^(Pay|支付) ?¥/).click();
    await page.locator('img[src^="data:"]').waitFor();
    await inspect(page, `${width}-pay`);
  });
}
