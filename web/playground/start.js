// Served as it is, so its types are JSDoc, which tsc checks in strict mode.

/** @typedef {{ query: string, operationName?: string, variables?: Record<string, unknown> }} Operation */
/** @typedef {(operation: Operation, options: unknown) => unknown} Fetcher */
/**
 * @typedef {object} Libraries
 * @property {{ createFetcher(options: object): Fetcher }} GraphiQL
 * @property {{ createElement(component: unknown, props: object): unknown }} React
 * @property {{ createRoot(element: Element | null): { render(node: unknown): void } }} ReactDOM
 */
const { GraphiQL, React, ReactDOM } = /** @type {Libraries} */ (/** @type {unknown} */ (window));

/**
 * The ids that answers gave under names such as `variantId`. They stand in for variables that
 * were left out, so that the examples run one after another with no copying.
 * @type {Record<string, string>}
 */
const seenIds = {};

/**
 * @param {RequestInfo | URL} resource
 * @param {RequestInit} [options]
 */
async function fetchAndRemember(resource, options) {
  const response = await fetch(resource, options);
  for (const [, name, id] of (await response.clone().text()).matchAll(/"(\w+Id)":"([\w-]+)"/g)) {
    if (name && id) seenIds[name] = id;
  }
  return response;
}

const send = GraphiQL.createFetcher({
  url: "/graphql",
  subscriptionUrl: `${location.origin.replace("http", "ws")}/graphql`,
  enableIncrementalDelivery: false,
  fetch: fetchAndRemember,
});

/** @type {Fetcher} */
function fetcher(operation, options) {
  const variables = { ...operation.variables };
  for (const [, name] of operation.query.matchAll(/\$(\w+Id): ID!/g)) {
    if (name) variables[name] ??= seenIds[name];
  }
  // For a moment after a change of tab, GraphiQL still names the last tab's operation.
  const named = operation.query.match(/\w+/g)?.some((word) => word === operation.operationName);
  return send({ ...operation, operationName: named ? operation.operationName : undefined, variables }, options);
}

// A name and a key of its own keep one visitor's examples from colliding with another's.
const examples = await (await fetch("/playground/examples.graphql")).text();
const tabs = examples.replaceAll("RANDOM", Math.random().toString(36).slice(2, 8)).split(/\n(?=## )/);

ReactDOM.createRoot(document.getElementById("graphiql")).render(
  React.createElement(GraphiQL, { fetcher, defaultTabs: tabs.map((query) => ({ query })) }),
);
