# shellcheck shell=bash
# Installs the programs that the checks need and the machine lacks.

linter_version=2.12.2
PATH=$PATH:/usr/sbin

install_programs() {
  local package missing=() as_root=()
  for package in gcc postgresql mariadb-server redis-server nginx-light chromium fonts-noto-cjk; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  if [ ${#missing[@]} -gt 0 ]; then
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  fi
  PATH=$PATH:$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1)
}

# conda-forge's build spares minutes of compiling.
install_linter() {
  if .ci/bin/golangci-lint version 2>/dev/null | grep -qF "$linter_version"; then
    return
  elif command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$work/linter" -c conda-forge "golangci-lint=$linter_version"
    install -D "$work/linter/bin/golangci-lint" .ci/bin/golangci-lint
  else
    GOBIN=$PWD/.ci/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$linter_version"
  fi
}
