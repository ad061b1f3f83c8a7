// Runs every GraphQL example of the manual on the demo shop, as its admin.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Kind, OperationTypeNode, parse, print, type OperationDefinitionNode } from 'graphql';
import { startDemo } from '../demo.ts';

const shop = await startDemo();
const root = new URL('../../../', import.meta.url);
const pages = ['README.md', 'CONTRIBUTING.md', ...readdirSync(new URL('docs', root)).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];
let token = '';

function post(query: string, variables: object, accept: string): Promise<Response> {
  const headers = { 'content-type': 'application/json', accept, ...(token && { authorization: `Bearer ${token}` }) };
  return fetch(`${shop}/graphql`, { method: 'POST', headers, body: JSON.stringify({ query, variables }), signal: AbortSignal.timeout(60_000) });
}

/** Returns the answer's text, or a subscription's first event. */
async function run(query: string, variables = {}, subscribes = false): Promise<string> {
  const response = await post(query, variables, subscribes ? 'text/event-stream' : 'application/json');
  let answer = '';
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    answer += text;
    if (subscribes && /^data: .*\n/m.test(answer)) break;
  }
  assert.match(answer, /"data":\{/, query);
  assert.doesNotMatch(answer, /\{"errors":/, query);
  return answer;
}

async function valueOf(field: string, query: string): Promise<string> {
  const answer = await run(query);
  return new RegExp(`"${field}":"([^"]+)"`).exec(answer)?.[1] ?? assert.fail(answer);
}

token = await valueOf('token', 'mutation { signIn(input: {login: "admin", password: "pailou-demo", delivery: TOKEN}) { token } }');
const address = await valueOf('id', 'mutation { addressCreate(input: {recipient: "A", phone: "13800000000", province: "B", city: "C", street: "D"}) { address { id } } }');
const variant = await valueOf('id', '{ variant(sku: "LONGJING-100") { id } }');
const order = await valueOf('id', `mutation { orderPlace(input: {idempotencyKey: "manual", addressId: "${address}", lines: [{variantId: "${variant}", quantity: 1}]}) { order { id } } }`);
const form = new FormData();
form.set('file', new File(['sku,title,price\nMANUAL,Tea,2\n'], 'products.csv'));
const uploaded = await fetch(`${shop}/uploads/catalog`, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: form });
const upload = (await uploaded.json()) as { id: string };

async function runExample(operation: OperationDefinitionNode): Promise<void> {
  // Nothing may be sent to the outside addresses that examples name.
  const query = print(operation)
    .replace(/https:\/\/[\w.]*\bexample(\.com)?(?=\/)/g, shop)
    .replace('VARIANT_ID', variant)
    .replace('ADDRESS_ID', address)
    .replace('ORDER_ID', order)
    .replace('DEAD_LETTER_ID', Buffer.from('DeadLetter:1').toString('base64url'));
  const answer = await run(query, { order, variant, address, id: upload.id }, operation.operation === OperationTypeNode.SUBSCRIPTION);
  // The demo has no dead letter to retry.
  if (query.includes('deadLetterRetry')) assert.match(answer, /NOT_FOUND/, query);
  else assert.doesNotMatch(answer, /"userErrors":\[\{/, query);
}

let examples = 0;
for (const page of pages.filter((name) => name !== 'docs/api.md')) {
  test(`the examples in ${page} run`, async () => {
    for (const [, block = ''] of readFileSync(new URL(page, root), 'utf8').matchAll(/^```graphql\n(.*?)^```/gms)) {
      for (const definition of parse(block).definitions) {
        assert.equal(definition.kind, Kind.OPERATION_DEFINITION);
        await runExample(definition);
        examples++;
      }
    }
  });
}

test('the manual has examples, and its links lead to files', () => {
  assert.ok(examples >= 20, `only ${examples} examples were found`);
  const broken = pages.flatMap((page) => {
    const here = new URL(page, root);
    const links = readFileSync(here, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g);
    return [...links].flatMap(([, link = '']) => (existsSync(new URL(link, here)) ? [] : `${page}: ${link}`));
  });
  assert.deepEqual(broken, []);
});
