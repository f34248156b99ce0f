# shellcheck shell=bash
# Usage: source scripts/reproducible.sh RUSTC_FLAG...
# Sets Cargo up so that, with one version of Rust, the same source gives the same bytes in any folder.

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}

# Panic messages hold source paths. Only our own crates are told this folder's path, so built
# dependencies serve any checkout. The wrapper goes by its bare name, which Cargo hashes.
export SOURCE_FOLDER=$PWD PATH=$PATH:$PWD/scripts RUSTC_WORKSPACE_WRAPPER=remap-paths
commit=$(rustc -vV | sed -n 's/^commit-hash: //p')
flags=(
  "$@"
  "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry=/registry"
  "--remap-path-prefix=$(rustc --print sysroot)/lib/rustlib/src/rust=/rustc/$commit"
)
# Unlike RUSTFLAGS, this form allows spaces in paths.
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS
