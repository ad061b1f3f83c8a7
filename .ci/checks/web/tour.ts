// Opens every screen of the console and its forms, on a desk and on a phone. It is too slow for CI.
// SCREENSHOTS names a folder for pictures of them, and LOCALE=zh-CN takes them in Chinese.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { browseDemo } from '../demo.ts';

const { visit } = await browseDemo();

/** Each address, then what to open there in turn. */
const tour: string[][] = [
  ['/'],
  ['/orders'],
  ['/refunds?status=REQUESTED', 'button:Approve|同意', 'link:\\d{10}', 'button:Refund|退款'],
  ['/payment-exceptions'],
  ['/customers', 'link:^shopper-1$', 'tab:Wallet|钱包', 'tab:Points|积分'],
  ['/items', 'link:Longjing', 'button:^(Stock|库存)$', 'button:Edit|编辑'],
  ['/items/new'],
  ['/categories'],
  ['/imports', 'link:sample'],
  ['/coupons', 'button:Review|审核', 'button:New coupon|新建', 'button:Details|详情'],
  ['/flash-sales', 'button:New flash sale|新建'],
  ['/articles', 'button:Review|审核', 'button:Edit|编辑'],
  ['/comments'],
  ['/banners', 'button:Edit|编辑'],
  ['/settings'],
  ['/partners', 'button:Edit|编辑'],
  ['/webhooks', 'button:Edit|编辑', 'link:warehouse', 'button:Details|详情'],
  ['/jobs', 'button:Schedule|修改计划', 'tab:History|运行记录', 'tab:Nodes|节点'],
  ['/dead-letters'],
  ['/activity'],
];

async function inspect(page: Page, name: string) {
  await page.locator('h1').waitFor();
  // A link or a tab is drawn some time after its click.
  await page.waitForTimeout(500);
  await page.waitForFunction(() => !document.querySelector('.ant-skeleton, .ant-spin-spinning, .ant-zoom-enter, .ant-zoom-appear'));
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name.replaceAll(/\W+/g, '-')}.png`), animations: 'disabled' });
  }
  // The sample file is meant to be refused.
  assert.deepEqual(await page.locator('.ant-alert-error', { hasNotText: /Mend the errors|请修正/ }).allTextContents(), [], name);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is wider than the window`);
}

const locale = process.env.LOCALE ?? 'en-US';
for (const width of [1440, 390]) {
  test(`every screen opens at ${width} pixels in ${locale}`, async () => {
    const page = await visit('admin', { viewport: { width, height: 900 }, locale });
    await page.goto('/admin/imports');
    const buffer = Buffer.from('sku,title,price\nNEW-1,Autumn tea,12.00\nNEW-2,Winter tea,cheap');
    await page.locator('input[type=file]').setInputFiles({ name: 'sample.csv', mimeType: 'text/csv', buffer });
    await page.locator('button[type=submit]').click();
    await page.getByRole('row', { name: 'cheap' }).waitFor();

    for (const [path, ...steps] of tour) {
      await page.goto(`/admin${path}`);
      await inspect(page, `${width}${path}-0`);
      assert.equal(await page.locator('html').getAttribute('lang'), locale === 'zh-CN' ? locale : 'en');
      for (const [index, step] of steps.entries()) {
        const [role, name] = step.split(':') as ['button' | 'link' | 'tab', string];
        await page.getByRole('main').getByRole(role, { name: new RegExp(name) }).first().click();
        if (role === 'button') await page.getByRole('dialog').waitFor();
        await inspect(page, `${width}${path}-${index + 1}`);
        if (role !== 'button') continue;
        await page.keyboard.press('Escape');
        await page.getByRole('dialog').waitFor({ state: 'hidden' });
      }
    }
    await page.close();
  });
}
