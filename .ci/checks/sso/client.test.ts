// Every flow, as npm's openid-client performs it with signature checks on.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { after, before, test } from 'node:test';
import { createRemoteJWKSet, jwtVerify } from 'jose';
import * as oauth from 'oauth4webapi';
import * as oidc from 'openid-client';
import { eventually, Shop } from './shop.ts';
import { Visitor } from './visitor.ts';

const exchangeGrant = 'urn:ietf:params:oauth:grant-type:token-exchange';
const accessTokenType = 'urn:ietf:params:oauth:token-type:access_token';
const scopes = ['openid', 'profile', 'email', 'offline_access', 'shop:read'];

const shop = new Shop();
const logoutTokens: string[] = [];
let site = '';
let customers = 0;

before(async () => {
  await shop.start();
  site = await shop.serve(async (request, response) => {
    logoutTokens.push(new URLSearchParams(await text(request)).get('logout_token') ?? '');
    response.end();
  });
});
after(() => shop.stop());

async function newPartner(settings = {}, method: (secret: string) => oidc.ClientAuth = oidc.ClientSecretPost) {
  const { clientId, secret } = await shop.addClient({ name: 'Partner', redirectUris: [`${site}/callback`], scopes, ...settings });
  return oidc.discovery(new URL(shop.url), clientId, undefined, method(secret), {
    execute: [oidc.allowInsecureRequests, oidc.enableNonRepudiationChecks],
  });
}

async function newVisitor() {
  const visitor = new Visitor(`customer${++customers}`);
  await shop.register(visitor.username);
  return visitor;
}

async function enter(partner: oidc.Configuration, visitor: Visitor, parameters: Record<string, string> = {}) {
  const [verifier, state, nonce] = [oidc.randomPKCECodeVerifier(), oidc.randomState(), oidc.randomNonce()];
  const start = oidc.buildAuthorizationUrl(partner, {
    redirect_uri: `${site}/callback`,
    scope: 'openid profile email shop:read',
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    nonce,
    ...parameters,
  });
  const checks = { pkceCodeVerifier: verifier, expectedState: state, expectedNonce: nonce, maxAge: 600 };
  const tokens = await oidc.authorizationCodeGrant(partner, await visitor.travel(start), checks);
  assert.ok(tokens.refresh_token && tokens.id_token);
  return { access: tokens.access_token, refresh: tokens.refresh_token, id: tokens.id_token, claims: tokens.claims() ?? assert.fail() };
}

/** Checks a token as a resource server would under RFC 9068. */
function validate(partner: oidc.Configuration, token: string, audience: string) {
  const request = new Request(site, { headers: { authorization: `Bearer ${token}` } });
  return oauth.validateJwtAccessToken(partner.serverMetadata(), request, audience, { [oauth.allowInsecureRequests]: true });
}

const idOf = (partner: oidc.Configuration) => partner.clientMetadata().client_id;

for (const [name, settings, method] of [
  ['client_secret_post', {}, oidc.ClientSecretPost],
  ['client_secret_basic', {}, oidc.ClientSecretBasic],
  ['a public client', { confidential: false }, oidc.None],
] as const) {
  test(`code, userinfo, refresh and revocation with ${name}`, async () => {
    const [partner, visitor] = [await newPartner(settings, method), await newVisitor()];

    const { access, refresh, id, claims } = await enter(partner, visitor);
    assert.deepEqual(visitor.forms, ['sign-in', 'consent']);
    assert.equal((await validate(partner, access, shop.url)).sub, claims.sub);
    await assert.rejects(validate(partner, id, idOf(partner)), /typ/);
    assert.deepEqual(await oidc.fetchUserInfo(partner, access, claims.sub), {
      sub: claims.sub,
      name: visitor.username,
      preferred_username: visitor.username,
      email: `${visitor.username}@example.com`,
      email_verified: false,
    });

    const [one, other] = await Promise.all([oidc.refreshTokenGrant(partner, refresh), oidc.refreshTokenGrant(partner, refresh)]);
    assert.ok(one.refresh_token && one.refresh_token !== refresh);
    assert.equal(one.refresh_token, other.refresh_token);
    assert.equal(one.claims()?.auth_time, claims.auth_time);

    await oidc.tokenRevocation(partner, one.refresh_token);
    await assert.rejects(oidc.refreshTokenGrant(partner, one.refresh_token), { error: 'invalid_grant' });
    await assert.rejects(oidc.fetchUserInfo(partner, one.access_token, claims.sub), oidc.WWWAuthenticateChallengeError);
  });
}

test('prompt and max_age', async () => {
  const [partner, visitor] = [await newPartner(), await newVisitor()];
  await assert.rejects(enter(partner, visitor, { prompt: 'none' }), { error: 'login_required' });
  await enter(partner, visitor);
  await assert.rejects(enter(await newPartner(), visitor, { prompt: 'none' }), { error: 'consent_required' });

  for (const [parameters, forms] of [
    [{ prompt: 'none' }, []],
    [{ max_age: '600' }, []],
    [{ max_age: '0' }, ['sign-in']],
    [{ prompt: 'login consent' }, ['sign-in', 'consent']],
  ] as const) {
    await enter(partner, visitor, parameters);
    assert.deepEqual(visitor.forms, forms);
  }
});

test('token exchange and introspection', async () => {
  const courier = await newPartner({ exchangeAudiences: [shop.url] });
  const [partner, visitor] = [await newPartner({ exchangeAudiences: [idOf(courier)] }), await newVisitor()];
  const { access, claims } = await enter(partner, visitor);
  const exchange = (by: oidc.Configuration, token: string, audience: string) =>
    oidc.genericGrantRequest(by, exchangeGrant, { subject_token: token, subject_token_type: accessTokenType, audience, scope: 'shop:read' });

  await assert.rejects(exchange(partner, access, shop.url), { error: 'invalid_target' });
  const forCourier = await exchange(partner, access, idOf(courier));
  assert.equal(forCourier.issued_token_type, accessTokenType);
  assert.equal((await validate(courier, forCourier.access_token, idOf(courier))).scope, 'shop:read');
  const { active, sub, client_id } = await oidc.tokenIntrospection(courier, forCourier.access_token);
  assert.deepEqual({ active, sub, client_id }, { active: true, sub: claims.sub, client_id: idOf(partner) });

  const forShop = await exchange(courier, forCourier.access_token, shop.url);
  assert.deepEqual(await shop.graphql(forShop.access_token, '{ me { username email } }'), { me: { username: visitor.username, email: null } });

  await oidc.tokenRevocation(partner, access);
  assert.deepEqual(await oidc.tokenIntrospection(courier, forShop.access_token), { active: false });
  await assert.rejects(exchange(partner, access, idOf(courier)), { error: 'invalid_request' });
});

test('exchange of a sign-on ticket', async () => {
  const [own, { username }] = [await newPartner({ trusted: true, exchangeAudiences: [shop.url] }), await newVisitor()];
  const { access_token } = await oidc.genericGrantRequest(own, exchangeGrant, {
    subject_token: await shop.signIn(username),
    subject_token_type: 'urn:pailou:token-type:ticket',
    audience: shop.url,
  });
  assert.equal((await validate(own, access_token, shop.url)).client_id, idOf(own));
  assert.deepEqual(await shop.graphql(access_token, '{ me { username } }'), { me: { username } });
});

test('logout, and its notice on the back channel', async () => {
  const partner = await newPartner({ postLogoutRedirectUris: [`${site}/bye`], backchannelLogoutUri: `${site}/notices` });
  const visitor = await newVisitor();
  const online = await enter(partner, visitor);
  const offline = await enter(partner, visitor, { scope: 'openid offline_access' });

  const start = oidc.buildEndSessionUrl(partner, { id_token_hint: online.id, post_logout_redirect_uri: `${site}/bye`, state: 'a b' });
  assert.equal((await visitor.travel(start)).href, `${site}/bye?state=a+b`);
  assert.deepEqual(visitor.forms, []);

  await eventually('the notice arrives', () => logoutTokens.length > 0);
  const keys = createRemoteJWKSet(new URL(partner.serverMetadata().jwks_uri ?? ''));
  const { payload } = await jwtVerify(logoutTokens[0] ?? '', keys, {
    typ: 'logout+jwt',
    issuer: shop.url,
    audience: idOf(partner),
    subject: online.claims.sub,
    requiredClaims: ['jti', 'iat', 'exp', 'sid'],
  });
  assert.equal(payload.sid, online.claims.sid);
  assert.deepEqual(payload.events, { 'http://schemas.openid.net/event/backchannel-logout': {} });
  assert.equal(payload.nonce, undefined);

  await assert.rejects(enter(partner, visitor, { prompt: 'none' }), { error: 'login_required' });
  await assert.rejects(oidc.refreshTokenGrant(partner, online.refresh), { error: 'invalid_grant' });
  assert.equal((await oidc.refreshTokenGrant(partner, offline.refresh)).scope, 'openid offline_access');
});

test('both nodes took part', () => {
  assert.equal([...shop.served.values()].filter((requests) => requests > 20).length, 2);
});
