import assert from 'node:assert/strict';
import { parse } from 'node-html-parser';
import { password } from './shop.ts';

/** A customer with a cookie jar, who fills in the shop's forms and agrees to everything. */
export class Visitor {
  /** The forms that the last trip met, by their action. */
  forms: string[] = [];
  readonly #cookies = new Map<string, string>();

  constructor(readonly username: string) {}

  /** Follows redirects and forms until the shop sends the visitor elsewhere, and returns where to. */
  async travel(start: URL): Promise<URL> {
    this.forms = [];
    let url = start;
    let body: URLSearchParams | undefined;
    for (let steps = 0; url.origin === start.origin; steps++) {
      assert.ok(steps < 10, `going round in circles at ${url.href}`);
      const response = await this.#fetch(url, body);
      const location = response.headers.get('location');
      const page = await response.text();
      if (location) {
        assert.equal(response.status, 303);
        [url, body] = [new URL(location, url), undefined];
        continue;
      }
      assert.equal(response.status, 200, page);
      const form = parse(page).querySelector('form') ?? assert.fail(page);
      const action = form.getAttribute('action') ?? '';
      this.forms.push(action);
      url = new URL(action, url);
      body = new URLSearchParams({ login: this.username, password, decision: 'allow' });
      for (const { attributes } of form.querySelectorAll('input[type=hidden]')) {
        body.set(attributes.name ?? '', attributes.value ?? '');
      }
    }
    return url;
  }

  async #fetch(url: URL, body?: URLSearchParams): Promise<Response> {
    const cookie = [...this.#cookies.values()].join('; ');
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, headers: { cookie }, redirect: 'manual' });
    for (const header of response.headers.getSetCookie()) {
      const [pair = ''] = header.split(';');
      this.#cookies.set(pair.slice(0, pair.indexOf('=')), pair);
    }
    return response;
  }
}
