// Starts the demo shop of $PAILOU_BIN in an empty folder, until the test file ends.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';

/** Returns the shop's URL. */
export async function startDemo(...flags: string[]): Promise<string> {
  assert.ok(process.env.PAILOU_BIN, 'PAILOU_BIN must name the built program');
  const folder = mkdtempSync(join(tmpdir(), 'pailou-demo-'));
  const server = spawn(process.env.PAILOU_BIN, ['serve', '--demo', '--addr=127.0.0.1:0', ...flags], {
    cwd: folder,
    env: {},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => server.kill());
  after(async () => {
    if (server.kill()) await once(server, 'exit');
    rmSync(folder, { recursive: true });
  });

  for await (const line of createInterface(server.stdout)) {
    const found = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (found) return found[0];
  }
  return assert.fail('the shop did not start');
}
