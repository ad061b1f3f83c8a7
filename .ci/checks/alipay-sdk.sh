#!/usr/bin/env bash
# Checks the Alipay simulator and our signing against Alipay's own SDK, on loopback.
set -euo pipefail
(cd adapters/alipay/sdkcheck && npm ci --no-audit --no-fund && npx eslint .)
go test -count=1 -tags alipaysdk -run TestAgainstAlipaysOwnSDK -v ./adapters/alipay
