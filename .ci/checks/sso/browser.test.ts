// Single sign-on as a customer meets it, in Chromium.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { chromium, type Browser, type Page } from 'playwright-core';
import { eventually, password, program, Shop } from './shop.ts';

const shop = new Shop();
let browser: Browser | undefined;
let teaClub = '';
let bikeHire = '';

before(async () => {
  await shop.start();
  teaClub = await shop.addPartnerSite('Tea Club', false);
  bikeHire = await shop.addPartnerSite('Bike Hire', true);
  browser = await chromium.launch({ executablePath: program('CHROMIUM'), args: ['--disable-quic'] });
});
after(async () => {
  await browser?.close();
  await shop.stop();
});

async function newPage(locale: string): Promise<Page> {
  assert.ok(browser);
  const page = await browser.newPage({ locale });
  page.on('console', (message) => assert.doesNotMatch(message.text(), /Content Security Policy/));
  return page;
}

/** Calls the API as a script on the current page would. */
function call(page: Page, query: string, init: RequestInit = {}): Promise<unknown> {
  const request = { method: 'POST', body: JSON.stringify({ query }), ...init, headers: { 'content-type': 'application/json', ...init.headers } };
  return page.evaluate(async ([url, request]) => (await fetch(url, request)).json(), [`${shop.url}/graphql`, request] as const);
}

async function callAtShop(page: Page, query: string): Promise<unknown> {
  await page.goto(`${shop.url}/healthz`);
  return call(page, query);
}

async function startSignIn(page: Page, site: string): Promise<void> {
  await page.goto(site);
  await page.getByRole('link', { name: 'Sign in with the shop' }).click();
}

async function assertInside(page: Page, username: string): Promise<void> {
  await page.getByText(`Signed in as ${username}.`).waitFor();
  // The site can say this only after exchanging a token and calling the API with it.
  await page.getByText('None yet.').waitFor();
}

async function assertOutOfAllThree(page: Page): Promise<void> {
  assert.deepEqual(await callAtShop(page, '{ me { username } }'), { data: { me: null } });
  for (const site of [teaClub, bikeHire]) {
    await eventually(`${site} has signed the customer out`, async () => {
      await page.goto(site);
      return page.getByRole('link', { name: 'Sign in with the shop' }).isVisible();
    });
  }
}

test('sign in at the shop, enter two sites with no password, sign out at one, and be out of all three', async () => {
  await shop.register('mei');
  const page = await newPage('en-GB');
  await callAtShop(page, `mutation { signIn(input: { login: "mei", password: "${password}" }) { token } }`);

  await startSignIn(page, teaClub);
  await page.getByText('Tea Club would like to:').waitFor();
  await page.getByRole('button', { name: 'Allow' }).click();
  await assertInside(page, 'mei');
  await startSignIn(page, bikeHire);
  await assertInside(page, 'mei');

  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('link', { name: 'Sign in with the shop' }).waitFor();
  assert.equal(page.url(), `${bikeHire}/`);
  await assertOutOfAllThree(page);
});

test('sign in on the way to a site, in Chinese and by keyboard, and sign out at the shop', async () => {
  await shop.register('lin');
  const page = await newPage('zh-CN');
  await startSignIn(page, bikeHire);
  await page.getByLabel('用户名、邮箱或手机号').fill('lin@example.com');
  await page.keyboard.press('Tab');
  await page.keyboard.type('not the password\n');
  assert.equal(await page.getByRole('alert').innerText(), '账号或密码不正确。');
  await page.getByLabel('密码').pressSequentially(`${password}\n`);
  await assertInside(page, 'lin');
  await startSignIn(page, teaClub);
  await page.getByRole('button', { name: '同意' }).press('Enter');
  await assertInside(page, 'lin');
  assert.deepEqual(await callAtShop(page, '{ me { username } }'), { data: { me: { username: 'lin' } } });

  await page.goto(`${shop.url}/oauth/logout`);
  await page.getByRole('button', { name: '退出登录' }).click();
  await page.getByRole('heading', { name: '你已退出登录' }).waitFor();
  await assertOutOfAllThree(page);
});

test("a partner's script calls the API with an access token, and never with the cookie", async () => {
  await shop.register('tao');
  const app = await shop.serve((_, response) => response.setHeader('content-type', 'text/html').end('<title>App</title>'));
  const { clientId } = await shop.addClient({ name: 'App', confidential: false, trusted: true, redirectUris: [app], scopes: ['shop:read'] });
  const page = await newPage('en');
  await callAtShop(page, `mutation { signIn(input: { login: "tao", password: "${password}" }) { token } }`);

  // The verifier and challenge are the example of RFC 7636.
  const common = { client_id: clientId, redirect_uri: app };
  const pkce = { code_challenge: 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM', code_challenge_method: 'S256' };
  await page.goto(`${shop.url}/oauth/authorize?${new URLSearchParams({ ...common, ...pkce, response_type: 'code', scope: 'shop:read' })}`);
  const code = new URL(page.url()).searchParams.get('code') ?? '';
  const form = { ...common, code, grant_type: 'authorization_code', code_verifier: 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk' };
  const { access_token } = await page.evaluate(
    async ([url, form]) => (await fetch(url, { method: 'POST', body: new URLSearchParams(form) })).json() as Promise<{ access_token: string }>,
    [`${shop.url}/oauth/token`, form] as const,
  );

  const query = '{ me { username } }';
  assert.deepEqual(await call(page, query, { headers: { authorization: `Bearer ${access_token}` } }), { data: { me: { username: 'tao' } } });
  await assert.rejects(call(page, query, { credentials: 'include' }), /Failed to fetch/);
});
