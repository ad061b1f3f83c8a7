#!/usr/bin/env bash
# Checks the API from outside: against the GraphQL over HTTP audits, the released schema and the
# manual, and through GraphiQL in Chromium. Needs $PAILOU_BIN and $CHROMIUM.
set -euo pipefail
.ci/checks/install
cd .ci/checks
npx tsx --test --test-concurrency=1 api/*.test.ts
