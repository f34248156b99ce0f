# The stages of tests/run, and the builds and tools that they share. Each recipe is one command line.

SHELL = tests/step $@
.DEFAULT_GOAL := usual
.PHONY: usual all lint licences game rust release e2e browser sight wasm infra engines deploy arm64 \
	lint-tools contact-sheets binaries modules static functions npm infra-npm python chromium nginx \
	other-browsers qemu

# The longest chains of steps come first, so that none is left to run alone at the end.
usual: modules binaries browser rust infra sight wasm e2e lint licences game release
all: functions binaries deploy browser rust infra sight wasm e2e engines lint lint-tools licences \
	game release

NODE_TEST = node --test --test-reporter=spec --test-concurrency=2
TOOLS = PATH="$$(scripts/install-cargo-lambda):$$PATH" &&
INFRA_TEST = $(TOOLS) cd infra && node --import tsx --test --test-reporter=spec --test-concurrency=2

# Stages

lint: binaries npm infra-npm python
	$(TOOLS) nice tests/lint rust scripts infra training
licences: npm
	$(NODE_TEST) tests/licences/*.test.js
game:
	$(NODE_TEST) tests/game/*.test.js
rust: binaries
	nice cargo test --workspace --locked
release: binaries
	$(NODE_TEST) tests/release/*.test.js
e2e: binaries npm python nginx
	$(NODE_TEST) tests/e2e/*.test.js
browser: binaries npm chromium
	$(NODE_TEST) tests/browser/*.test.js
sight: binaries npm chromium static
	$(NODE_TEST) tests/sight/*.test.js
wasm: binaries npm python chromium nginx static
	$(INFRA_TEST) test/wasm/*.test.js
infra: binaries infra-npm python modules
	$(INFRA_TEST) test/*.test.js

# Slow stages

engines: binaries npm other-browsers static
	$(NODE_TEST) tests/engines/*.test.js
arm64: infra-npm python qemu functions
	$(INFRA_TEST) test/arm64/*.test.js
# A deployment writes the function's file again, so arm64 must have finished running it.
deploy: arm64
	$(INFRA_TEST) test/deploy/*.test.js
lint-tools: binaries
	nice tests/lint tools

# Not a test

contact-sheets: binaries npm chromium static
	node tests/sight/contact-sheets.js

# Builds. They take the time that the tests leave idle.

# With --examples, the dependencies get the features that `cargo test` gives them, and are built once.
binaries:
	cargo build --workspace --bins --examples --locked
modules:
	nice scripts/build-modules
static: modules infra-npm
	cd infra && node --import tsx bin/pack.ts static
# Release builds share one folder's lock, so they go one after another.
functions: static python
	nice scripts/build-function x86_64 && nice scripts/build-function arm64

# Tools

npm infra-npm python chromium nginx other-browsers qemu:
	tests/install $@
