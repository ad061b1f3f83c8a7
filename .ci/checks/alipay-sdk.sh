#!/usr/bin/env bash
# Checks the Alipay simulator and our signing against Alipay's own SDK, on loopback.
set -euo pipefail
.ci/checks/install
go test -count=1 -tags alipaysdk -run TestAgainstAlipaysOwnSDK -v ./adapters/alipay
