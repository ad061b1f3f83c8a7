#!/usr/bin/env bash
# Runs the demo shop from its console, in Chromium. Needs $PAILOU_BIN and $CHROMIUM.
set -euo pipefail
.ci/checks/install
cd .ci/checks
npx tsx --test --test-concurrency=1 web/console-*.test.ts
