// A day's work for staff: a file is imported, a coupon approved, and an order with both is shipped and partly refunded.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ask, browseDemo } from '../demo.ts';
import { button, dialog, openScreen, row, submit } from './console.ts';

const { visit, complaints } = await browseDemo();
const hostile = '<img src=x onerror=alert(1)><script>alert(2)</script>"茶';
const page = await visit();

async function preview(rows: string) {
  await page.locator('input[type=file]').setInputFiles({ name: 'autumn.csv', mimeType: 'text/csv', buffer: Buffer.from(`sku,title,price,stock\n${rows}`) });
  await button(page, 'Preview').click();
}

test('the keyboard alone signs in, and a customer gets no further', async () => {
  await page.goto('/admin/orders');
  async function signIn(login: string, password: string) {
    await page.getByLabel('Username').fill(login);
    await page.keyboard.press('Tab');
    await page.keyboard.type(password);
    await page.keyboard.press('Enter');
  }
  await signIn('customer', 'pailou-demo');
  await page.getByText('signed in as customer, who is not staff').waitFor();
  await page.reload();
  await signIn('admin', 'pailou-demo');
  await page.getByRole('heading', { name: 'Orders' }).waitFor();
});

test('a file is previewed with its errors, and imported only when confirmed', async () => {
  await openScreen(page, 'Import and export');
  await preview('AUTUMN-1,Autumn,cheap,5');
  assert.match(await row(page, 'cheap').innerText(), /^2\s+price/);
  assert.equal(await button(page, 'Import this file').count(), 0);

  await preview(`AUTUMN-1,"${hostile.replaceAll('"', '""')}",120.00,5`);
  await row(page, hostile).waitFor();
  assert.equal(await ask(page, '{ variant(sku: "AUTUMN-1") { id } }'), null);
  await button(page, 'Import this file').click();
  await page.getByText('The file was imported.').waitFor();

  await openScreen(page, 'Items');
  await page.getByRole('link', { name: hostile }).click();
  await page.getByRole('heading', { name: hostile }).waitFor();
});

test('a coupon is refused at its field, mended and approved', async () => {
  await openScreen(page, 'Coupons');
  await button(page, 'New coupon').click();
  await dialog(page).getByLabel('Title').fill('Autumn thirty');
  await dialog(page).getByLabel('Amount').fill('30');
  await dialog(page).getByLabel('Days that it lasts').fill('9999');
  await button(dialog(page), 'Hand in for review').click();
  await dialog(page).locator('.ant-form-item', { hasText: 'Days that it lasts' }).getByText(/^Must be from 1/).waitFor();
  await dialog(page).getByLabel('Days that it lasts').fill('7');
  await submit(page, 'Hand in for review');

  await button(row(page, 'Autumn thirty'), 'Review').click();
  await dialog(page).getByLabel('Approve').check();
  await submit(page, 'Confirm');
  await row(page, 'Autumn thirty').getByText('Approved').waitFor();
});

test('an order is shipped, and a double click refunds one unit once', async () => {
  const buyer = await visit('customer');
  const { nodes } = await ask<{ nodes: { id: string }[] }>(buyer, '{ coupons(first: 1) { nodes { id } } }');
  const { userCoupon } = await ask<{ userCoupon: { id: string } }>(buyer, 'mutation ($id: ID!) { couponClaim(id: $id) { userCoupon { id } } }', nodes[0]);
  const variant = await ask<{ id: string }>(buyer, '{ variant(sku: "AUTUMN-1") { id } }');
  const [address] = await ask<{ id: string }[]>(buyer, '{ addresses { id } }');
  const { order } = await ask<{ order: { id: string; number: string } }>(buyer, 'mutation ($input: OrderPlaceInput!) { orderPlace(input: $input) { order { id number } } }', {
    input: { idempotencyKey: 'autumn', addressId: address?.id, userCouponId: userCoupon.id, lines: [{ variantId: variant.id, quantity: 3 }] },
  });
  const { payment } = await ask<{ payment: { qrCode: string } }>(buyer, 'mutation ($id: ID!) { paymentStart(input: {orderId: $id, method: ALIPAY_QR}) { payment { qrCode } } }', order);
  await buyer.goto(payment.qrCode);
  await Promise.all([buyer.waitForEvent('load'), buyer.getByRole('button', { name: 'Pay' }).click()]);

  await openScreen(page, 'Dashboard');
  await page.getByRole('link', { name: 'Orders to ship' }).click();
  await row(page, hostile).getByRole('link', { name: order.number }).click();
  await button(page, 'Ship').click();
  await dialog(page).getByLabel('Carrier').fill('顺丰');
  await dialog(page).getByLabel('Tracking number').fill('SF123');
  await submit(page, 'Ship');

  await button(page, 'Refund').click();
  await dialog(page).getByLabel(hostile).fill('1');
  await button(dialog(page), 'Send the refund').dblclick();
  await page.getByText('Partly refunded').waitFor();
  assert.deepEqual(await ask(buyer, 'query ($id: ID!) { order(id: $id) { status shipment { carrier trackingNumber } refunds { status amount { amount } } } }', order), {
    status: 'SHIPPED',
    shipment: { carrier: '顺丰', trackingNumber: 'SF123' },
    refunds: [{ status: 'SUCCEEDED', amount: { amount: '110.00' } }],
  });
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

test('a screen that cannot be read says so, and recovers', async () => {
  await page.route('/graphql', (route) => route.abort());
  await openScreen(page, 'Comments');
  await page.getByText('The shop cannot be reached').first().waitFor();
  await page.unroute('/graphql');
  await button(page, 'Try again').first().click();
  await row(page, 'Sweet and nutty').waitFor();
  assert.deepEqual(new Set(complaints.splice(0)), new Set(['console: Failed to load resource: net::ERR_FAILED']));
});

test('every screen in the menu opens', async () => {
  const names = await page.getByRole('navigation').getByRole('link').allInnerTexts();
  assert.equal(names.length, 19);
  for (const name of names) {
    await openScreen(page, name);
    await page.waitForFunction(() => !document.querySelector('.ant-skeleton'));
    assert.deepEqual(await page.locator('.ant-alert-error').allTextContents(), [], name);
  }
});

test("staff are offered none of an admin's screens, and signing out leaves nothing on view", async () => {
  const staff = await visit('staff');
  await staff.goto('/admin/jobs');
  await staff.getByText('Only an admin can open this screen.').waitFor();
  assert.equal(await staff.getByRole('link', { name: 'Webhooks' }).count(), 0);
  await openScreen(staff, 'Dashboard');
  await staff.getByRole('link', { name: 'Refund requests 1' }).waitFor();
  await button(staff, 'Sign out').click();
  await staff.getByRole('heading', { name: 'Staff sign-in' }).waitFor();
});
