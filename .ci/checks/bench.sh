#!/usr/bin/env bash
# Runs every workload for a moment, so that the benchmark keeps working. It checks answers, not speed.
set -euo pipefail
go run ./bench --pailou "$PAILOU_BIN" --items 200 --connections 2 --warm-up 0s --duration 100ms
