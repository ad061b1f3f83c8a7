#!/usr/bin/env bash
# Lints and type-checks the console and the storefront, and checks that web/dist is what their source builds.
set -euo pipefail
cd web
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund

built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT
npm run codegen
npm run lint
for application in admin shop; do
  npm run "build:$application" -- --outDir "$built/$application"
done
diff -rq dist "$built" || { echo "web/dist is stale: run 'npm run build' in web/ and commit the result"; exit 1; }
