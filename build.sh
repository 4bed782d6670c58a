#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that are missing, then builds build/satoku.
# Usage: ./build.sh [PACKAGE | -DCMAKE_OPTION]...
set -euo pipefail
cd "$(dirname "$0")"

packages=(g++ make cmake libcryptominisat5-dev libcadical-dev libboost-program-options-dev libfmt-dev nlohmann-json3-dev)
options=()
for argument; do
  if [[ $argument == -* ]]; then options+=("$argument"); else packages+=("$argument"); fi
done

if command -v dpkg-query >/dev/null; then
  missing=()
  for package in "${packages[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  if ((${#missing[@]})); then
    echo "Installing ${missing[*]}" >&2
    as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
  fi
else
  echo "Not Debian or Ubuntu: assuming that the equivalents of these are installed: ${packages[*]}" >&2
fi

cmake -S . -B build "${options[@]}"
cmake --build build --parallel "$(nproc)"
