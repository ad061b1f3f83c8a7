import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { startDemo } from '../demo.ts';

const shop = await startDemo('--order-timeout=2s');

test("GraphiQL's tabs buy something, which closes unpaid", async (t) => {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(shop) || faults.push(`outside request: ${request.url()}`));
  await page.goto(`${shop}/playground`);

  async function run(operation: string): Promise<string> {
    await page.locator('.graphiql-tab-button', { hasText: operation }).click();
    await page.locator('.graphiql-query-editor', { hasText: operation }).waitFor();
    const answered = page.waitForResponse((response) => response.request().postData()?.includes(`"operationName":"${operation}"`) ?? false);
    await page.locator('.graphiql-execute-button').click();
    const answer = await (await answered).text();
    await page.locator('.result-window', { hasText: '"data"' }).waitFor();
    assert.doesNotMatch(answer, /"errors"|"userErrors":\[\{/);
    return answer;
  }

  assert.match(await run('Browse'), /"ancestors":\[\{"name"/);
  assert.match(await run('Register'), /"username":"visitor-/);
  assert.match(await run('FillCart'), /"quantity":1/);
  assert.match(await run('PlaceOrder'), /PENDING_PAYMENT/);
  for (let tries = 1; !(await run('MyOrders')).includes('"closeReason":"TIMEOUT"'); tries++) {
    assert.ok(tries < 120, 'the order never closed');
    await page.waitForTimeout(500);
  }
  assert.equal(await page.locator('.graphiql-tab-button').count(), 5, 'every tab was run');
  assert.deepEqual(faults, []);
});
