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

src/packaging/install-missing "${packages[@]}"
src/packaging/install-missing "$optional" || echo "Going on without $optional, which is optional." >&2

cmake -S . -B build "${options[@]}"
cmake --build build --parallel "$(nproc)"
