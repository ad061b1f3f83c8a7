import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browseDemo } from '../demo.ts';

const { visit } = await browseDemo('--order-timeout=2s');

test("GraphiQL's tabs buy something, which closes unpaid", async () => {
  const page = await visit();
  await page.goto('/playground');
  await page.locator('.graphiql-query-editor', { hasText: 'Browse' }).waitFor();

  async function run(operation: string): Promise<string> {
    const answered = page.waitForResponse((response) => new RegExp(`(query|mutation) ${operation}`).test(response.request().postData() ?? ''));
    // Both clicks are made in the page, so that the second comes before GraphiQL has read the tab's text.
    await page.locator('.graphiql-tab-button', { hasText: operation }).evaluate(async (tab: HTMLElement) => {
      tab.click();
      await new Promise((resolve) => setTimeout(resolve));
      document.querySelector<HTMLElement>('.graphiql-execute-button')?.click();
    });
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
});
