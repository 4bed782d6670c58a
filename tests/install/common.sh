#!/usr/bin/env bash
# Sourced by each test of an installed tree. The test's argument is the prefix, and it runs in an empty folder.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
prefix=$(cd "$1" && pwd)
examples=$prefix/share/satoku/examples
export here examples PATH=$prefix/bin:$PATH

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "$0: $*" >&2
  exit 1
}

[[ -x $prefix/bin/satoku ]] || fail "no program in $prefix/bin"

# What the program's help lists: the tests hold the generated files to that.
commands() { satoku --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p'; }
flags() { satoku "$@" --help | sed -n '/^Options/,/^$/p' | grep -oE '^  (-., )?--[a-z-]+' | tr -s ', ' '\n' | grep .; }
