// What only a browser can show: that the form submits itself, the image scans, and EventSource hears of the payment.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import jsQR from 'jsqr';
import { chromium } from 'playwright-core';

assert.ok(process.env.PAILOU_BIN, 'PAILOU_BIN must name the built program');
const folder = mkdtempSync(join(tmpdir(), 'pailou-alipay-'));
const server = spawn(process.env.PAILOU_BIN, ['serve', '--demo', '--addr=127.0.0.1:0', `--data-dir=${folder}`], {
  env: {},
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill());

async function announcedURL(): Promise<string> {
  for await (const line of createInterface(server.stdout)) {
    const found = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (found) return found[0];
  }
  return assert.fail('the shop did not start');
}

const shop = await announcedURL();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const context = await browser.newContext({ viewport: { width: 390, height: 700 } });
context.setDefaultTimeout(60_000);

after(async () => {
  await browser.close();
  if (server.kill()) await once(server, 'exit');
  rmSync(folder, { recursive: true });
});

async function graphql<Value>(query: string, variables = {}): Promise<Value> {
  const response = await context.request.post(`${shop}/graphql`, { data: { query, variables } });
  const { data, errors } = (await response.json()) as { data: { value: Value }; errors?: unknown };
  assert.equal(errors, undefined);
  return data.value;
}

await graphql('mutation { value: signIn(input: {login: "customer", password: "pailou-demo"}) { userErrors { code } } }');

async function startPayment(method: string): Promise<{ order: string; form: string; qrCode: string; qrImage: string }> {
  const variant = await graphql<{ id: string }>('{ value: variant(sku: "CUP-CELADON") { id } }');
  const addresses = await graphql<{ id: string }[]>('{ value: addresses { id } }');
  const { order } = await graphql<{ order: { id: string } }>('mutation ($input: OrderPlaceInput!) { value: orderPlace(input: $input) { order { id } } }', {
    input: { idempotencyKey: randomUUID(), addressId: addresses[0]?.id, lines: [{ variantId: variant.id, quantity: 1 }] },
  });
  const { payment } = await graphql<{ payment: { form: string; qrCode: string; qrImage: string } }>(
    'mutation ($input: PaymentStartInput!) { value: paymentStart(input: $input) { payment { form qrCode qrImage } } }',
    { input: { orderId: order.id, method, returnUrl: `${shop}/healthz` } },
  );
  return { order: order.id, ...payment };
}

test('the form leads to the Pay button, and back to the shop with the order paid', async () => {
  const { order, form } = await startPayment('ALIPAY_WAP');
  const page = await context.newPage();

  await page.setContent(form, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Pay' }).click();
  await page.waitForURL(`${shop}/healthz`);

  // The page's own delivery of the notification is over before it sends the buyer on.
  assert.deepEqual(await graphql('query ($order: ID!) { value: order(id: $order) { status } }', { order }), { status: 'PAID' });
});

test('the image scans, and the waiting page hears that it was paid', async () => {
  const { order, qrCode, qrImage } = await startPayment('ALIPAY_QR');
  const desktop = await context.newPage();
  await desktop.goto(`${shop}/healthz`);
  const { side, pixels } = await desktop.evaluate(async (source) => {
    const image = await createImageBitmap(await (await fetch(source)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas?.drawImage(image, 0, 0);
    return { side: image.width, pixels: canvas?.getImageData(0, 0, image.width, image.height).data };
  }, qrImage);
  assert.ok(pixels);
  assert.equal(jsQR.default(pixels, side, side)?.data, qrCode);

  await desktop.evaluate((query) => {
    new EventSource(`/graphql?query=${encodeURIComponent(query)}`).addEventListener('next', (event) => {
      document.body.textContent = event.data;
    });
  }, `subscription { orderUpdated(id: "${order}") { status } }`);
  await desktop.getByText('"PENDING_PAYMENT"').waitFor();
  const phone = await context.newPage();
  await phone.goto(qrCode);
  await phone.getByLabel('Notify the shop').selectOption('three times');
  await phone.getByRole('button', { name: 'Pay' }).click();

  await desktop.getByText('"PAID"').waitFor();
});
