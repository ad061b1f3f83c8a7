import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildClientSchema, buildSchema, findBreakingChanges, getIntrospectionQuery, validateSchema, type IntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { startDemo } from '../demo.ts';

const url = `${await startDemo()}/graphql`;

test('all audits of GraphQL over HTTP pass', async () => {
  const results = await auditServer({ url });
  assert.equal(results.length, 61);
  assert.deepEqual(results.flatMap((result) => (result.status === 'ok' ? [] : `${result.name}: ${result.reason}`)), []);
});

test('the served schema breaks nothing that was released', async () => {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: getIntrospectionQuery() }),
  });
  const served = buildClientSchema(((await response.json()) as { data: IntrospectionQuery }).data);
  const released = buildSchema(readFileSync(new URL('../../../graph/released.graphql', import.meta.url), 'utf8'));

  assert.deepEqual(validateSchema(served), []);
  assert.deepEqual(findBreakingChanges(released, served), []);
});
