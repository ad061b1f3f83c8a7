// What only a browser can show: that the form submits itself, the image scans, and EventSource hears of the payment.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { ask, browseDemo } from '../demo.ts';

const { shop, visit } = await browseDemo();
const buyer = await visit('customer', { viewport: { width: 390, height: 700 } });
const context = buyer.context();

async function startPayment(method: string): Promise<{ order: string; form: string; qrCode: string; qrImage: string }> {
  const variant = await ask<{ id: string }>(buyer, '{ variant(sku: "CUP-CELADON") { id } }');
  const addresses = await ask<{ id: string }[]>(buyer, '{ addresses { id } }');
  const { order } = await ask<{ order: { id: string } }>(buyer, 'mutation ($input: OrderPlaceInput!) { orderPlace(input: $input) { order { id } } }', {
    input: { idempotencyKey: randomUUID(), addressId: addresses[0]?.id, lines: [{ variantId: variant.id, quantity: 1 }] },
  });
  const { payment } = await ask<{ payment: { form: string; qrCode: string; qrImage: string } }>(
    buyer,
    'mutation ($input: PaymentStartInput!) { paymentStart(input: $input) { payment { form qrCode qrImage } } }',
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
  assert.deepEqual(await ask(buyer, 'query ($order: ID!) { order(id: $order) { status } }', { order }), { status: 'PAID' });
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
