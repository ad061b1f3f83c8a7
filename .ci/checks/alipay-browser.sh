#!/usr/bin/env bash
# Pays in the demo shop as a buyer does, in a browser.
set -euo pipefail
.ci/checks/install
cd .ci/checks
npx tsx --test alipay/browser.test.ts
