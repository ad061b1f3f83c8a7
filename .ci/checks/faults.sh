#!/usr/bin/env bash
# The short form of the fault suite. Needs $PAILOU_BIN, nginx, PostgreSQL and Redis.
set -euo pipefail
go test -count=1 -vet=off -tags faults -short -v ./deploy/faults
