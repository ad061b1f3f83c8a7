#!/usr/bin/env bash
# Type-checks and lints the checks that are written in TypeScript.
set -euo pipefail
.ci/checks/install
npm --prefix .ci/checks run lint
