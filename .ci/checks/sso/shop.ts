// Starts a real shop: two nodes on one database and one Redis, behind a proxy that alternates.
import assert from 'node:assert/strict';
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request, type RequestListener, type Server } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const password = 'a long enough password';

export interface Client {
  clientId: string;
  secret: string;
}

export async function eventually(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + 60_000; !(await holds()); await sleep(100)) {
    assert.ok(Date.now() < deadline, `timed out waiting until ${what}`);
  }
}

export function program(variable: 'PAILOU_BIN' | 'PARTNER_SITE_BIN' | 'CHROMIUM'): string {
  return process.env[variable] ?? assert.fail(`${variable} must name the program; see .ci/checks/sso.sh`);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function listening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => {
      socket.destroy();
      resolve(true);
    }).on('error', () => resolve(false));
  });
}

export class Shop {
  url = '';
  /** How many requests each node has answered. */
  readonly served = new Map<number, number>();
  #admin = '';
  readonly #folder = mkdtempSync(join(tmpdir(), 'pailou-sso-'));
  readonly #children: ChildProcess[] = [];
  readonly #servers: Server[] = [];

  async start(): Promise<void> {
    const nodes: number[] = [];
    let turn = 0;
    this.url = await this.serve((incoming, outgoing) => {
      const port = nodes[turn++ % nodes.length] ?? assert.fail('no node is up');
      this.served.set(port, (this.served.get(port) ?? 0) + 1);
      const { method, url: path, headers } = incoming;
      const forwarded = request({ host: '127.0.0.1', port, method, path, headers }, (answer) => {
        answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
      });
      incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
    });
    const redis = await freePort();
    await this.#run(redis, 'redis-server', ['--bind', '127.0.0.1', '--port', String(redis), '--save', '', '--dir', this.#folder]);
    const storage = ['--data-dir', this.#folder, '--redis-url', `redis://127.0.0.1:${redis}`];
    execFileSync(program('PAILOU_BIN'), ['user', 'create', '--username', 'boss', '--role', 'admin', '--password-stdin', ...storage], { input: password });
    const settings = [...storage, '--public-url', this.url, '--secret', randomUUID(), '--rate-limit', 'off'];
    while (nodes.length < 2) {
      const port = await freePort();
      await this.#run(port, program('PAILOU_BIN'), ['serve', '--addr', `127.0.0.1:${port}`, ...settings]);
      nodes.push(port);
    }
    this.#admin = await this.signIn('boss');
  }

  async stop(): Promise<void> {
    for (const server of this.#servers) {
      server.close().closeAllConnections();
    }
    for (const child of this.#children.reverse()) {
      if (child.exitCode === null && child.kill()) await once(child, 'exit');
    }
    rmSync(this.#folder, { recursive: true });
  }

  /** Serves on a loopback port until the shop stops, and returns the URL. */
  async serve(listener: RequestListener): Promise<string> {
    const server = createServer(listener).listen(0, '127.0.0.1');
    this.#servers.push(server);
    await once(server, 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  async #run(port: number, command: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
    const child = spawn(command, args, { env: { PATH: process.env.PATH, ...env }, stdio: ['ignore', 'ignore', 'inherit'] });
    this.#children.push(child);
    await eventually(`${command} listens`, () => {
      assert.equal(child.exitCode, null, `${command} stopped`);
      return listening(port);
    });
  }

  async graphql<Data>(token: string, query: string, variables = {}): Promise<Data> {
    const response = await fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = (await response.json()) as { data: Data; errors?: unknown };
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  /** Returns a sign-on ticket. */
  async signIn(login: string): Promise<string> {
    const query = 'mutation ($input: SignInInput!) { signIn(input: $input) { token } }';
    const data = await this.graphql<{ signIn: { token: string } }>('', query, { input: { login, password, delivery: 'TOKEN' } });
    return data.signIn.token;
  }

  async register(username: string): Promise<void> {
    const query = 'mutation ($input: AccountRegisterInput!) { accountRegister(input: $input) { userErrors { message } } }';
    const input = { username, password, email: `${username}@example.com`, delivery: 'TOKEN' };
    assert.deepEqual(await this.graphql('', query, { input }), { accountRegister: { userErrors: [] } });
  }

  async addClient(input: Record<string, unknown>): Promise<Client> {
    const query = `mutation ($input: SsoClientCreateInput!) {
      created: ssoClientCreate(input: $input) { client { clientId } clientSecret userErrors { field message } }
    }`;
    type Data = { created: { client: { clientId: string }; clientSecret: string; userErrors: unknown[] } };
    const { created } = await this.graphql<Data>(this.#admin, query, { input });
    assert.deepEqual(created.userErrors, []);
    return { clientId: created.client.clientId, secret: created.clientSecret };
  }

  /** Runs examples/partner-site. To a browser, its host "localhost" is another site than the shop's 127.0.0.1. */
  async addPartnerSite(name: string, trusted: boolean): Promise<string> {
    const port = await freePort();
    const url = `http://localhost:${port}`;
    const { clientId, secret } = await this.addClient({
      name,
      trusted,
      redirectUris: [`${url}/callback`],
      postLogoutRedirectUris: [`${url}/`],
      backchannelLogoutUri: `${url}/backchannel-logout`,
      scopes: ['openid', 'profile', 'shop:read'],
      exchangeAudiences: [this.url],
    });
    await this.#run(port, program('PARTNER_SITE_BIN'), ['-shop', this.url, '-url', url, '-name', name, '-client-id', clientId], { CLIENT_SECRET: secret });
    return url;
  }
}
