#!/usr/bin/env bash
# Checks single sign-on from outside, on two nodes that take turns: with npm's openid-client,
# and with the example partner site in Chromium. Needs $PAILOU_BIN, $CHROMIUM and redis-server.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
export PARTNER_SITE_BIN=$folder/partner-site
go build -o "$PARTNER_SITE_BIN" ./examples/partner-site

.ci/checks/install
cd .ci/checks
npx tsx --test --test-concurrency=1 sso/client.test.ts sso/browser.test.ts
