#!/usr/bin/env bash
# Runs the tests that start, hang and kill servers of their own, and then what uses Redis on a
# Cluster and on a ring. Needs Redis, PostgreSQL and MariaDB installed, not running.
set -euo pipefail
unset PAILOU_TEST_DATABASE_URL PAILOU_TEST_REDIS_URL

work=$(mktemp -d)
. .ci/servers.sh
own_servers=()
trap 'stop_servers; wait; rm -rf "$work"' EXIT

# Each package is linked once, from what "go test" has compiled.
contracts=(./storage/{memstore,redisstore,cache} ./domain/{checkin,engagement})
go test -c -vet=off -ldflags='-s -w' -o "$work/" ./app "${contracts[@]}"

# run PACKAGE PATTERN OPTION...
run() { (cd "$1" && "$work/${1##*/}.test" -test.timeout 10m -test.run "${@:2}" | sed "s|^|$1: |"); }

# These tests mostly wait, so they run beside the rest.
for package in ./app ./storage/redisstore; do
  PAILOU_TEST_SERVERS=1 run "$package" TestOwnServers -test.parallel 3 &
  own_servers+=($!)
done

# start_member NAME OPTION... sets $port.
start_member() {
  port=$(free_port)
  server_folder "$1"
  launch "$1" redis-server --bind 127.0.0.1 --port "$port" --save '' "${@:2}"
  await "$1" redis-cli -p "$port" ping
}
cluster_is_up() { [[ $(redis-cli -u "redis://$1" cluster info) == *cluster_state:ok* ]]; }

masters=()
shards=()
for n in 0 1 2; do
  start_member "master$n" --cluster-enabled yes --cluster-port "$(free_port)"
  masters+=("127.0.0.1:$port")
  start_member "shard$n"
  shards+=("127.0.0.1:$port")
done
redis-cli --cluster create "${masters[@]}" --cluster-yes >/dev/null
for n in 0 1 2; do await "master$n" cluster_is_up "${masters[n]}"; done

for url in "redis+cluster://${masters[0]}" "redis+ring://${shards[0]}?addr=${shards[1]}&addr=${shards[2]}"; do
  echo "on ${url%%:*}"
  export PAILOU_TEST_REDIS_URL=$url
  for package in "${contracts[@]}"; do run "$package" Test; done
  run ./app "${1:-Redis|Cache|Cold|Claim|Flash|CheckIn|Like|Sign(In|Out)|Rate|Signalled}"
done
for pid in "${own_servers[@]}"; do wait "$pid"; done
