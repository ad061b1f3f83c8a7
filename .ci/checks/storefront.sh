#!/usr/bin/env bash
# Shops in the demo's storefront, in a browser.
set -euo pipefail
.ci/checks/install
cd .ci/checks
npx tsx --test storefront/shopper.test.ts
