# shellcheck shell=bash
# Installs the pinned tools that this machine lacks. Sourced by each script, from the checkout's root.

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
NUMPY_VERSION=2.4.6
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

export VERSION
VERSION=$(sed -n '/^\[workspace.package\]/,/^$/s/^version = "\(.*\)"/\1/p' Cargo.toml)

CACHE=${ENDROLL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/endroll}
TRUNK_HOME=$CACHE/trunk-$TRUNK_VERSION
BINARYEN_HOME=$CACHE/binaryen-$BINARYEN_VERSION
WASM_BINDGEN_HOME=$CACHE/wasm-bindgen-$WASM_BINDGEN_VERSION
PATH=$TRUNK_HOME/bin:$BINARYEN_HOME/bin:$WASM_BINDGEN_HOME/bin:$CACHE/shellcheck/bin:$CACHE/actionlint/bin:$PATH
export PLAYWRIGHT_BROWSERS_PATH=$CACHE/browsers

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
has_version() { has "$1" && [[ "$("$1" --version 2>/dev/null) " == *" $2 "* ]]; }

# A ready-made build takes seconds where compiling takes minutes, so conda-forge comes first.
from_conda_forge() {
  has micromamba && micromamba create --quiet --yes --root-prefix "$CACHE/conda" --prefix "$1" \
    --override-channels --channel conda-forge "$2" >&2
}

# Unpacks one program from an archive of its GitHub release. Fails quietly where GitHub cannot be reached.
from_its_makers() {
  local home=$1 program=$2 archive=$3
  has curl && mkdir -p "$home/bin" &&
    curl --fail --silent --location --connect-timeout 5 "https://github.com/$archive" | tar -xzf - -C "$home" 2>/dev/null &&
    find "$home" -type f -name "$program" -not -path "$home/bin/*" -exec mv {} "$home/bin" \; && "$home/bin/$program" --version >/dev/null
}

rust_host() { rustc -vV | sed -n 's/^host: //p'; }

from_debian() {
  has apt-get || return 1
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 && "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$1" >&2
}

need_build_tools() {
  has rustup || fail "rustup is missing: see https://rustup.rs"
  local wanted have
  wanted=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  have=$(rustc --version | sed 's/^rustc 1\.\([0-9]*\).*/\1/')
  ((have >= wanted)) || fail "Rust 1.$wanted or later is needed, and this is 1.$have: run rustup update"
  has cc || fail "a C compiler is missing, and Rust needs its linker: install build-essential, or run xcode-select --install"
  if ! rustup target list --installed | grep -qx wasm32-unknown-unknown; then
    say "Adding Rust's WebAssembly target"
    rustup target add wasm32-unknown-unknown
  fi
  if ! has_version wasm-bindgen "$WASM_BINDGEN_VERSION"; then
    say "Installing wasm-bindgen $WASM_BINDGEN_VERSION into $CACHE (a few minutes if it has to be compiled, once)"
    # Not --locked: the lock file that this release ships does not resolve.
    from_its_makers "$WASM_BINDGEN_HOME" wasm-bindgen \
      "wasm-bindgen/wasm-bindgen/releases/download/$WASM_BINDGEN_VERSION/wasm-bindgen-$WASM_BINDGEN_VERSION-$(rust_host | sed 's/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl/').tar.gz" ||
      cargo install --quiet --root "$WASM_BINDGEN_HOME" wasm-bindgen-cli --bin wasm-bindgen --version "=$WASM_BINDGEN_VERSION"
  fi
  if ! has_version trunk "$TRUNK_VERSION"; then
    say "Installing trunk $TRUNK_VERSION into $CACHE (ten minutes if it has to be compiled, once)"
    from_conda_forge "$TRUNK_HOME" "trunk=$TRUNK_VERSION" ||
      from_its_makers "$TRUNK_HOME" trunk "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(rust_host).tar.gz" ||
      cargo install --quiet --locked --root "$TRUNK_HOME" trunk --version "=$TRUNK_VERSION"
  fi
  if ! has_version wasm-opt "$BINARYEN_VERSION"; then
    say "Installing wasm-opt $BINARYEN_VERSION into $CACHE"
    from_conda_forge "$BINARYEN_HOME" "binaryen=$BINARYEN_VERSION" ||
      npm install --silent --global --prefix "$BINARYEN_HOME" "binaryen@$BINARYEN_VERSION.0.0"
  fi
  # Trunk runs offline, so that it never downloads tools of its own, and so its cargo does too.
  cargo fetch --quiet --locked
}

# Panic messages name source files, and this keeps the builder's home folder out of them.
# The variable replaces the flags of .cargo/config.toml, so those are repeated.
with_site_flags() {
  CARGO_ENCODED_RUSTFLAGS="--cfg=erase_components"$'\x1f'"--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" "$@"
}

need_node() { has node || fail "Node.js 20 or later is missing: see https://nodejs.org"; }

need_node_packages() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "Installing the npm packages"
  npm ci --silent
}

need_linters() {
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    say "Adding rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  has shellcheck && return
  say "Installing shellcheck"
  from_conda_forge "$CACHE/shellcheck" shellcheck || from_debian shellcheck ||
    fail "could not install shellcheck: install it with your package manager"
}

# Fails if actionlint cannot be had. Debian has no package of it.
want_actionlint() {
  has actionlint && return
  has micromamba || return 1
  say "Installing actionlint"
  from_conda_forge "$CACHE/actionlint" actionlint
}

# Sets NUMPY_PYTHON to a Python that has numpy, for the benchmark's baseline.
need_numpy() {
  export NUMPY_PYTHON=$CACHE/numpy-$NUMPY_VERSION/bin/python
  "$NUMPY_PYTHON" -c 'import numpy' 2>/dev/null && return
  say "Installing numpy $NUMPY_VERSION into $CACHE"
  { python3 -m venv "$CACHE/numpy-$NUMPY_VERSION" &&
    "$NUMPY_PYTHON" -m pip install --quiet --disable-pip-version-check "numpy==$NUMPY_VERSION"; } >&2 ||
    fail "could not install numpy: it needs Python 3.11 or later, with the venv module"
}

installed_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome ||
    node -e 'const path = require("@playwright/test").chromium.executablePath();
             if (!require("fs").existsSync(path)) process.exit(1);
             console.log(path)'
}

# Sets CHROMIUM to the browser that the tests drive, unless the caller has.
need_browser() {
  need_node_packages
  if [[ -z ${CHROMIUM:-} ]] && ! CHROMIUM=$(installed_chromium); then
    say "Installing Chromium: Playwright's build into $CACHE, or else Debian's package"
    npx playwright install --no-shell chromium >/dev/null 2>&1 || from_debian chromium ||
      fail "could not install Chromium: install it, or set CHROMIUM to its path"
    CHROMIUM=$(installed_chromium)
  fi
  export CHROMIUM
}
