// Checks the simulator and our signing against Alipay's own SDK. adapters/alipay/sdk_test.go runs this file.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { AlipaySdk } from 'alipay-sdk';

interface Scene {
  root: string;
  appId: string;
  privateKey: string;
  credentials: Record<string, string>;
  subject: string;
  notification: string;
  ourRequests: string[];
}

assert.ok(process.env.SCENE_FILE, 'run .ci/checks/alipay-sdk.sh');
const scene = JSON.parse(readFileSync(process.env.SCENE_FILE, 'utf8')) as Scene;
const sdk = new AlipaySdk({
  appId: scene.appId,
  privateKey: scene.privateKey,
  gateway: `${scene.root}/gateway.do`,
  endpoint: scene.root,
  ...scene.credentials,
});
// Both default to Alipay's production servers.
for (const address of [sdk.config.gateway, sdk.config.endpoint]) {
  assert.equal(new URL(address).hostname, '127.0.0.1');
}

const call = (method: string, bizContent: Record<string, string>) => sdk.exec(method, { bizContent }, { validateSign: true });
const charge = (number: string, product: string) => ({
  out_trade_no: number,
  total_amount: '88.88',
  subject: scene.subject,
  product_code: product,
});
const fields = (query = '') => Object.fromEntries(new URLSearchParams(query));

test('the SDK opens, queries and closes a trade, and accepts each signed reply', async () => {
  const trade = { out_trade_no: 'sdk_qr' };
  const { qrCode } = await call('alipay.trade.precreate', charge('sdk_qr', 'FACE_TO_FACE_PAYMENT'));
  assert.equal(qrCode, `${scene.root}/trades/sdk_qr`);
  assert.equal((await call('alipay.trade.query', trade)).subCode, 'ACQ.TRADE_NOT_EXIST');
  await fetch(qrCode);
  assert.equal((await call('alipay.trade.query', trade)).tradeStatus, 'WAIT_BUYER_PAY');
  assert.equal((await call('alipay.trade.close', trade)).code, '10000');
  assert.equal((await call('alipay.trade.query', trade)).tradeStatus, 'TRADE_CLOSED');
});

test('the SDK refunds once', async () => {
  const refund = { out_trade_no: 'paid', out_request_no: 'R1', refund_amount: '8.88' };
  assert.equal((await call('alipay.trade.refund', refund)).fundChange, 'Y');
  assert.equal((await call('alipay.trade.refund', refund)).fundChange, 'N');
  assert.equal((await call('alipay.trade.fastpay.refund.query', refund)).refundStatus, 'REFUND_SUCCESS');
});

test("the simulator takes the SDK's checkouts, and refuses them once altered", async () => {
  const links = [
    sdk.pageExecute('alipay.trade.wap.pay', 'GET', { bizContent: charge('sdk_wap', 'QUICK_WAP_WAY') }),
    sdk.pageExecute('alipay.trade.page.pay', 'GET', { bizContent: charge('sdk_page', 'FAST_INSTANT_TRADE_PAY') }),
    `${sdk.config.gateway}?${sdk.sdkExecute('alipay.trade.app.pay', { bizContent: charge('sdk_app', 'QUICK_MSECURITY_PAY') })}`,
  ];
  for (const link of links) {
    assert.match(await (await fetch(link.replace('88.88', '0.01'))).text(), /isv\.invalid-signature/);
    assert.match(await (await fetch(link)).text(), />Pay</);
  }
});

test("the SDK accepts the simulator's notification, and refuses it once altered", () => {
  const notification = fields(scene.notification);
  assert.equal(notification.subject, scene.subject);
  assert.equal(sdk.checkNotifySignV2(notification), true);
  assert.equal(sdk.checkNotifySignV2({ ...notification, total_amount: '0.01' }), false);
});

test('given our parameters, the SDK makes our signature, certificate names and time', async () => {
  const { sign } = await import(new URL('util.js', import.meta.resolve('alipay-sdk')).href);
  assert.equal(scene.ourRequests.length, 3);
  for (const request of scene.ourRequests) {
    const ours = fields(request.split('?').pop());
    const { method, format, timestamp = '', biz_content = '', notify_url, return_url } = ours;
    const params = { format, timestamp, bizContent: JSON.parse(biz_content), notify_url, ...(return_url && { return_url }) };
    const theirs = sign(method, params, sdk.config);
    assert.deepEqual(ours, theirs);
    assert.ok(Math.abs(Date.parse(timestamp) - Date.now()) < 10 * 60_000, `${timestamp} is not the time in GMT+8`);
  }
});
