// Each form sends what was typed into it, as the API then tells.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ask, browseDemo } from '../demo.ts';
import { button, dialog, pick, row, submit } from './console.ts';

const { visit } = await browseDemo();
// The browser is far from the shop, whose clock is the one that forms use.
const page = await visit('admin', { timezoneId: 'America/New_York' });
const picture = { name: 'picture.png', mimeType: 'image/png', buffer: await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } }) };
const fill = (label: string, text: string) => page.getByLabel(label, { exact: true }).last().fill(text);
const newest = async (list: string, fields: string) => (await ask<{ nodes: unknown[] }>(page, `{ ${list}(first: 1) { nodes { ${fields} } } }`)).nodes[0];

async function open(path: string, action?: string, inRow?: string) {
  await page.goto(`/admin${path}`);
  if (action) await button(inRow ? row(page, inRow).first() : page, action).first().click();
}

async function done() {
  await page.getByText('Done', { exact: true }).first().waitFor();
}

test('an item is created with a picture and two variants, restocked and edited', async () => {
  await open('/items/new');
  await fill('Title', 'Smoky tea');
  await pick(page, 'Category', 'Gifts');
  await page.locator('input[type=file]').setInputFiles(picture);
  await page.getByAltText('Image 1').waitFor();
  await fill('SKU', 'SMOKY-1');
  await fill('Price', '12.5');
  await fill('Stock', '4');
  await button(page, 'Add a variant').click();
  await fill('SKU', 'PUER-357');
  await fill('Price', '20');
  await button(page, 'Add an option, such as Size').last().click();
  await fill('Option', 'Size');
  await fill('Value', 'L');
  await button(page, 'Create').click();
  await page.locator('input[aria-invalid=true][value=PUER-357]').waitFor();
  await fill('SKU', 'SMOKY-2');
  await button(page, 'Create').click();

  await button(row(page, 'SMOKY-1'), 'Stock').click();
  await fill('Units to add', '-3');
  await fill('Reason', 'Damp');
  await submit(page);
  await button(row(page, 'SMOKY-2'), 'Edit').click();
  await fill('Former price', '25');
  await submit(page);
  await page.reload();
  await fill('Selling point', 'Pine smoke');
  await button(page, 'Save').click();
  await done();

  const fields = 'sellingPoint category { name } images { __typename } variants { price { amount } compareAtPrice { amount } options { value } stock { onHand tracked } }';
  assert.deepEqual(await newest('allItems', fields), {
    sellingPoint: 'Pine smoke',
    category: { name: '礼盒 Gifts' },
    images: [{ __typename: 'Image' }],
    variants: [
      { price: { amount: '12.50' }, compareAtPrice: null, options: [], stock: { onHand: 1, tracked: true } },
      { price: { amount: '20.00' }, compareAtPrice: { amount: '25.00' }, options: [{ value: 'L' }], stock: { onHand: 0, tracked: false } },
    ],
  });
});

test('a category is created and moved up, and the tree is exported', async () => {
  await open('/categories', 'New category');
  await fill('Name', 'Herbs');
  await submit(page);
  await page.reload();
  await page.getByRole('group', { name: 'Herbs' }).getByLabel('Move up').click();
  await page.getByRole('group', { name: 'Herbs' }).locator('[aria-label="Move down"]:enabled').waitFor();

  await open('/imports');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('group', { name: 'Categories' }).getByText('CSV').click()]);
  assert.match(readFileSync(await download.path(), 'utf8'), /Herbs\r?\n./);
  const orders = await page.getByRole('group', { name: 'Order lines' }).getByRole('link', { name: 'CSV' }).getAttribute('href');
  assert.match(await (await page.request.get(orders ?? '')).text(), /LONGJING-50/);
});

test("a banner's kind chooses its target picker", async () => {
  await open('/banners', 'New banner');
  await fill('Title', 'Autumn');
  await page.locator('input[type=file]').setInputFiles(picture);
  await dialog(page).locator('img').waitFor();
  await pick(page, 'Item', 'Longjing');
  await dialog(page).getByText('Category', { exact: true }).click();
  await button(dialog(page), 'Save').click();
  await dialog(page).getByText('Please enter Category').waitFor();
  await pick(page, 'Category', 'Snacks');
  await submit(page);
  assert.deepEqual(await newest('allBanners', 'kind target { ... on Category { name } }'), { kind: 'CATEGORY', target: { name: '茶点 Snacks' } });

  await button(row(page, 'Autumn'), 'Edit').click();
  await dialog(page).getByText('Link', { exact: true }).click();
  await fill('Address', '/coupons');
  await submit(page);
  assert.deepEqual(await newest('allBanners', 'kind url'), { kind: 'LINK', url: '/coupons' });
});

test("a flash sale is typed on the shop's clock", async () => {
  await open('/flash-sales', 'New flash sale');
  await pick(page, 'Variant', 'Bamboo');
  await fill('Starts', '2099-05-01 10:00');
  await page.keyboard.press('Tab');
  await fill('Ends', '2099-05-01 12:30');
  await page.keyboard.press('Tab');
  await fill('Units', '5');
  await fill('Sale price', '9.90');
  await submit(page, 'Create');
  assert.deepEqual(await newest('allFlashSales', 'startsAt endsAt'), { startsAt: '2099-05-01T02:00:00Z', endsAt: '2099-05-01T04:30:00Z' });
  await row(page, 'May 1, 2099, 10:00').waitFor();
});

test('a guide is written, a note published and a comment hidden', async () => {
  await open('/articles', 'New guide');
  await fill('Title', 'On water');
  await fill('Text', '<p>Soft.</p>');
  await submit(page);
  assert.deepEqual(await newest('allArticles', 'kind status body'), { kind: 'GUIDE', status: 'PUBLISHED', body: '<p>Soft.</p>' });

  await open('/articles?status=PENDING_REVIEW', 'Review');
  await dialog(page).getByLabel('Publish').check();
  await submit(page, 'Confirm');
  await page.getByText('No articles here.').waitFor();

  await open('/comments', 'Hide');
  await done();
  assert.deepEqual(await newest('allComments', 'status'), { status: 'HIDDEN' });
});

test('a refund request is approved, a coupon given and a role changed', async () => {
  await open('/refunds?status=REQUESTED', 'Approve');
  await submit(page, 'Send the refund');
  assert.deepEqual(await newest('refunds', 'cause status restock'), { cause: 'CUSTOMER', status: 'SUCCEEDED', restock: false });

  await open('/coupons', 'Give', '5 off from 100');
  await pick(page, 'Customers', 'shopper-2');
  await submit(page, 'Give');
  assert.deepEqual(await newest('couponLog', 'action customer { username }'), { action: 'GRANTED', customer: { username: 'shopper-2' } });

  await open('/customers');
  await page.getByRole('link', { name: 'shopper-4' }).click();
  await button(page, 'Change role').click();
  await dialog(page).getByLabel('Staff').check();
  await submit(page);
  assert.deepEqual(await ask(page, '{ users(search: "shopper-4") { nodes { role } } }'), { nodes: [{ role: 'STAFF' }] });
});

test('shipping and point rules are saved', async () => {
  await open('/settings');
  await fill('Fee for each order', '7');
  await fill('Free from goods worth', '');
  await button(page, 'Save').first().click();
  await done();
  assert.deepEqual(await ask(page, '{ shop { shippingFee { amount } freeShippingFrom { amount } } }'), { shippingFee: { amount: '7.00' }, freeShippingFrom: null });

  await open('/settings', 'Add a bonus for days running');
  await fill('Days running', '365');
  await fill('Bonus points', '999');
  await button(page, 'Save').last().click();
  await done();
  assert.deepEqual((await ask<{ streakBonuses: unknown[] }>(page, '{ pointRules { streakBonuses { day points } } }')).streakBonuses.at(-1), { day: 365, points: 999 });
});

test('a partner and a webhook each show their secret', async () => {
  await open('/partners', 'New partner');
  await fill('Name that customers see', 'Forum');
  await fill('Redirect URIs', 'https://forum.invalid/back');
  await page.keyboard.press('Tab');
  await button(dialog(page), 'Save').click();
  await page.getByRole('dialog', { name: 'Copy the secret' }).getByText(/\S{20}/).waitFor();
  await open('/partners', 'Edit', 'Forum');
  await dialog(page).getByLabel('shop:read').check();
  await submit(page);
  assert.deepEqual(await newest('ssoClients', 'redirectUris scopes'), { redirectUris: ['https://forum.invalid/back'], scopes: ['openid', 'profile', 'email', 'shop:read'] });

  await open('/webhooks', 'New secret');
  await button(dialog(page), 'New secret').click();
  await page.getByText(/^whsec_/).waitFor();
  await open('/webhooks', 'Edit');
  await dialog(page).getByLabel('order.placed').uncheck();
  await submit(page);
  assert.deepEqual(await ask(page, '{ webhooks { events } }'), [{ events: ['ORDER_CLOSED', 'ORDER_PAID', 'REFUND_SUCCEEDED'] }]);
});

test('a job is previewed, rescheduled and run, which the log records', async () => {
  await open('/jobs', 'Schedule', 'prune-sessions');
  await fill('Schedule', '0 25 * * *');
  await dialog(page).getByText(/hour/i).waitFor();
  await fill('Schedule', '17 4 * * *');
  await dialog(page).getByText('04:17:00').first().waitFor();
  await submit(page);
  await row(page, '17 4 * * *').getByRole('button', { name: 'Run now' }).click();
  await done();
  await page.getByRole('link', { name: 'prune-sessions' }).click();
  await row(page, 'An admin').getByText('Succeeded').waitFor();

  await open('/activity', 'Show', 'jobUpdate');
  assert.match(await dialog(page).locator('pre').innerText(), /^ +"schedule": "17 4 \* \* \*",?$/m);
});
