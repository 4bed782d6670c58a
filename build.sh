#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that are missing, then builds build/satoku.
# Usage: ./build.sh [PACKAGE | -DCMAKE_OPTION]...
set -euo pipefail
cd "$(dirname "$0")"

packages=(g++ make cmake pkg-config libcryptominisat5-dev coinor-libclp-dev libboost-program-options-dev libfmt-dev
  nlohmann-json3-dev libjs-codemirror)
optional=libcadical-dev
options=()
for argument; do
  if [[ $argument == -* ]]; then options+=("$argument"); else packages+=("$argument"); fi
done

as_root=()
((EUID == 0)) || as_root=(sudo)
updated=false

install_missing() {
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  $updated || "${as_root[@]}" apt-get update -qq || return
  updated=true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

if command -v dpkg-query >/dev/null; then
  install_missing "${packages[@]}"
  install_missing "$optional" || echo "Going on without $optional, which is optional." >&2
else
  echo "Not Debian or Ubuntu: assuming that the equivalents of these are installed: ${packages[*]}" >&2
fi

cmake -S . -B build "${options[@]}"
cmake --build build --parallel "$(nproc)"
