import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { ask } from '../demo.ts';
import { button, link, newCustomer, orders, password, payInSimulator, shop, variant, visit } from './visit.ts';

/** What a screen reader says about a field that has been refused. */
async function problemAt(page: Page, field: Locator): Promise<string | null> {
  const id = await field.and(page.locator('[aria-invalid=true]:focus')).getAttribute('aria-describedby');
  return page.locator(`[id="${id}"]`).textContent();
}

test('a guest fills a cart, registers, claims a coupon, checks in, buys and pays', async (t) => {
  const page = await visit(t);
  await page.goto('/');
  await page.getByRole('searchbox').fill('龙井');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Results for “龙井”' }).waitFor();
  await link(page, /Longjing, first flush/).click();
  await page.getByRole('radio', { name: '100 g' }).check();
  await button(page, 'One more').click();
  await button(page, 'Add to cart').click();
  await link(page, /^Cart ?2$/).click();
  await link(page, 'Check out').click();

  await link(page, 'Create an account').click();
  const username = page.getByLabel('Username', { exact: true });
  await username.fill('customer');
  await page.getByLabel('Password').fill(password);
  await button(page, 'Create account').click();
  assert.equal(await problemAt(page, username), 'This username is already registered.');
  await username.fill('mei');
  await page.locator('[aria-busy=false]').click();
  await page.getByRole('heading', { name: 'Checkout' }).waitFor();
  assert.deepEqual(await ask(page, '{ cart { lines { quantity variant { sku } } } }'), { lines: [{ quantity: 2, variant: { sku: 'LONGJING-100' } }] });

  await page.goto('/coupons');
  const offer = page.getByRole('listitem').filter({ hasText: '5 off from 100' });
  await offer.getByRole('button', { name: 'Claim' }).click();
  await offer.getByText('Claimed').waitFor();

  await link(page, 'Check-in').click();
  await button(page, 'Check in').click();
  await page.locator('[aria-current=date]', { hasText: 'checked in' }).waitFor();
  await page.getByText('1-day streak').waitFor();

  // Of the 5 off and the newcomer's 10%, the second takes more off 256.00.
  await link(page, /^Cart/).click();
  await link(page, 'Check out').click();
  await page.getByRole('radio', { name: /10% off for newcomers Best/, checked: true }).waitFor();
  await page.getByText('−¥25.60').waitFor();
  await page.getByRole('radio', { name: /5 off from 100/ }).check();
  await page.getByText('−¥5.00').waitFor();

  await button(page, 'Place order').click();
  assert.equal(await problemAt(page, page.getByRole('group', { name: 'Deliver to' })), 'Add an address first.');
  await button(page, 'Add an address').click();
  for (const [label, text] of Object.entries({ Recipient: 'Mei', Phone: '13800000002', Province: '浙江省', City: '杭州市', 'Street and door': '龙井路 1 号' })) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
  await button(page, 'Save address').click();
  await page.getByRole('radio', { name: /龙井路 1 号/, checked: true }).waitFor();

  let placings = 0;
  page.on('request', (request) => (placings += Number(request.postData()?.includes('orderPlace') ?? false)));
  // Both clicks come before the page can draw again.
  await button(page, 'Place order').evaluate((element: HTMLElement) => [element.click(), element.click()]);
  await button(page, /^Pay ¥/).click();
  await page.getByRole('img', { name: 'Alipay payment code' }).waitFor();
  // With its requests held back, the page can hear of the payment only through the subscription.
  await payInSimulator(page, () => page.route('/graphql', () => undefined));
  await page.getByRole('heading', { name: 'Paid', exact: true }).waitFor();

  const { shippingFee } = await ask<{ shippingFee: { amount: string } }>(page, '{ shop { shippingFee { amount } } }');
  assert.equal(shippingFee.amount, '0.00');
  assert.deepEqual(await orders(page), [{ status: 'PAID', total: '251.00' }]);
  assert.equal(placings, 1);
});

/** Presses "Place order". The shop gets the request, and the page never gets the answer. */
async function placeUnheard(page: Page): Promise<void> {
  let lost = false;
  await page.route('/graphql', async (route) => {
    if (lost || !route.request().postData()?.includes('orderPlace')) return route.fallback();
    lost = true;
    await route.fetch();
    await route.fulfill({ body: '' });
  });
  await page.getByRole('radio', { name: /Tea Road/ }).waitFor();
  await button(page, 'Place order').click();
}

test('an order whose answer is lost is not placed again', async (t) => {
  const page = await visit(t);
  await newCustomer(page);
  await page.goto(`/checkout?variant=${(await variant(page, 'CUP-CELADON')).id}&quantity=1`);

  await placeUnheard(page);
  await page.getByRole('alert').getByText('cannot be reached').waitFor();
  await button(page, 'Place order').and(page.locator('[aria-busy=false]')).click();

  await button(page, 'Pay ¥45.00').waitFor();
  assert.deepEqual(await orders(page), [{ status: 'PENDING_PAYMENT', total: '45.00' }]);
});

test('an order whose answer is lost can be paid, though it emptied the cart', async (t) => {
  const page = await visit(t);
  await newCustomer(page);
  await page.goto(`/items/${(await variant(page, 'CUP-CELADON')).item.id}`);
  const quantity = page.getByLabel('Quantity');
  await quantity.fill('2');
  await page.keyboard.press('Enter');
  await quantity.and(page.locator(':focus')).waitFor();
  await button(page, 'Add to cart').click();
  await link(page, /^Cart ?2$/).click();
  await link(page, 'Check out').click();

  await placeUnheard(page);
  await page.getByText('Your cart is empty.').waitFor();
  await link(page, 'Pay').click();

  await button(page, /^Pay ¥/).waitFor();
  assert.equal((await orders(page)).length, 1);
});

test('a hostile title and comment show as text', async (t) => {
  const hostile = '<img src=x onerror=alert(1)><script>alert(2)</script>';
  const staff = await visit(t, 'staff');
  const input = { title: `Trap ${hostile}`, sellingPoint: hostile, description: '<p onclick="alert(3)">Plain</p><script>alert(4)</script>', variants: [{ sku: 'TRAP', price: '1.00' }] };
  await ask(staff, 'mutation ($input: ItemCreateInput!) { itemCreate(input: $input) { userErrors { message } } }', { input });
  const page = await visit(t);
  await newCustomer(page);

  await page.goto('/items?search=Trap');
  await page.getByRole('heading', { name: input.title }).click();
  await page.getByRole('heading', { level: 1, name: input.title }).waitFor();
  assert.ok((await page.title()).startsWith(input.title));
  await page.getByText('Plain', { exact: true }).click();
  await button(page, 'Write a comment').click();
  await page.getByLabel('Your comment').fill(hostile);
  await button(page, 'Post').click();
  await page.getByRole('region', { name: 'Comments' }).getByText(hostile).waitFor();
  assert.equal(await page.locator('main :is(script, [onerror], [onclick])').count(), 0);
  await button(page, 'Buy now').click();
  await link(page, input.title).waitFor();
});

test('a customer tops up, pays for a flash sale from the wallet and asks for a refund', async (t) => {
  const page = await visit(t);
  await newCustomer(page);
  await page.goto('/wallet');
  await button(page, 'Top up').click();
  await page.getByRole('radio', { name: 'Scan a code with Alipay' }).check();
  await page.getByLabel('Amount').fill('60000');
  await button(page, 'Continue').click();
  assert.match((await problemAt(page, page.getByLabel('Amount'))) ?? '', /50,?000/);
  await page.getByLabel('Amount').fill('50');
  await button(page, 'Continue').and(page.locator('[aria-busy=false]')).click();
  await payInSimulator(page);
  await page.getByRole('heading', { name: '¥50.00 added' }).waitFor();

  await page.goto('/sales');
  await link(page, /Glass teapot.*Ends in/).click();
  await page.getByRole('radio', { name: /Tea Road/ }).waitFor();
  await button(page, 'Order now').click();
  await page.getByRole('radio', { name: 'Wallet Balance ¥50.00' }).check();
  await button(page, 'Pay ¥39.00').click();
  await page.getByRole('heading', { name: 'Paid', exact: true }).waitFor();

  await link(page, 'View order').click();
  await button(page, 'Ask for a refund').click();
  await button(page, 'Send request').click();
  await page.getByRole('list', { name: 'Refunds' }).getByText('Awaiting review').waitFor();
  assert.deepEqual(await ask(page, '{ me { walletBalance { amount } } }'), { walletBalance: { amount: '11.00' } });
});

test('the keyboard alone signs in and keeps a favourite, in Chinese', async (t) => {
  const page = await visit(t, undefined, { locale: 'zh-CN', viewport: { width: 1440, height: 900 } });
  async function reach(target: Locator, key = 'Enter') {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
      assert.ok(tabs < 60, `Tab never reaches ${target.toString()}`);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press(key);
  }
  await page.goto(`/items/${(await variant(page, 'POT-XISHI')).item.id}`);
  await link(page, '登录').waitFor();

  await reach(button(page, /^收藏/));
  await reach(page.getByLabel('用户名'), 'End');
  await page.keyboard.type('customer');
  await page.keyboard.press('Tab');
  await page.keyboard.type('pailou-demo\n');
  await reach(button(page, /^收藏/), 'Space');
  await page.getByRole('button', { name: '收藏 1', pressed: true }).waitFor();
  await reach(button(page, '写评论'));
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await button(page, '写评论').and(page.locator(':focus')).waitFor();
  await reach(link(page, '我的'));
  await reach(link(page, '收藏与点赞'));

  await link(page, /紫砂西施壶/).waitFor();
  assert.equal(await page.locator('html').getAttribute('lang'), 'zh-CN');
});

test('signing in never leads to another site', async (t) => {
  const page = await visit(t, 'customer');
  for (const next of ['//elsewhere.invalid', '/\\elsewhere.invalid', 'https://elsewhere.invalid']) {
    await page.goto(`/sign-in?${new URLSearchParams({ next })}`);
    await page.waitForURL(`${shop}/me`);
  }
});

test('every list fits a phone, says when it cannot load, and recovers', async (t) => {
  const page = await visit(t, 'customer');
  let failing = false;
  await page.route('/graphql', (route) => {
    const spared = !failing || route.request().postData()?.includes('query Viewer');
    return spared ? route.fallback() : route.fulfill({ json: { errors: [{ message: 'It broke.', extensions: { code: 'INTERNAL' } }] } });
  });
  const paths = '/ /items /articles /coupons /sales /cart /checkout /orders /wallet /check-in /me /me/addresses /me/favorites /me/notes /me/referrals /me/devices /me/settings';
  for (const path of paths.split(' ')) {
    failing = true;
    await page.goto(path);
    await page.getByRole('alert').getByText('It broke.').first().waitFor();
    await page.waitForFunction(() => !document.querySelector('[role=progressbar]'));
    failing = false;
    await button(page, 'Try again').first().click();
    await page.waitForFunction(() => !document.querySelector('[role=alert], [role=progressbar]'));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, path);
  }
});
