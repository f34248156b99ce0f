# shellcheck shell=bash
# Usage: source scripts/reproducible.sh RUSTC_FLAG...
# Sets Cargo up so that, with one version of Rust, the same source gives the same bytes in any folder.

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

# Panic messages hold source paths. Of the prefixes that match one, the last wins.
commit=$(rustc -vV | sed -n 's/^commit-hash: //p')
flags=(
  "$@"
  "--remap-path-prefix=$PWD=/sudolink"
  "--remap-path-prefix=$CARGO_TARGET_DIR=/target"
  "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry=/registry"
  "--remap-path-prefix=$(rustc --print sysroot)/lib/rustlib/src/rust=/rustc/$commit"
)
# Unlike RUSTFLAGS, this form allows spaces in paths.
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS
