# shellcheck shell=bash
# Finds or installs the Rust tools and linters that ./dev needs. Installers write to stderr only.

: "${root:?set by ./dev}"

rust_version=1.96.0
trunk_version=0.21.14
binaryen_version=121
splitter_version=0.2.4
wasm_target=wasm32-unknown-unknown

# Outside the checkout, so that a fresh clone reuses it.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sandtable
tools=$cache/tools
export PATH=$tools/bin:$cache/binaryen/bin:$cache/node/bin:$cache/shellcheck/bin:$cache/actionlint/bin:$cache/geckodriver/bin:$PATH
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk refuses the customary NO_COLOR=1.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; fi

say() { printf 'dev: %s\n' "$*" >&2; }

die() {
    say "$@"
    exit 1
}

have() { command -v "$1" >/dev/null; }

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p; }

# at_least PROGRAM VERSION
at_least() {
    local found
    found=$(version_of "$1") || return 1
    [[ $(printf '%s\n' "$2" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p) == "$2" ]]
}

# While a prefix is being filled, the link PREFIX.installing names the process at work. Waits for
# that process or, if it has gone, clears what it left: half a toolchain can pass for a whole one.
settle() {
    local prefix=$1 installer
    installer=$(readlink "$prefix.installing") || return 0
    if [[ $installer != "$$" ]] && kill -0 "$installer" 2>/dev/null; then
        say "waiting for process $installer to finish installing $prefix"
        while [[ -L $prefix.installing ]] && kill -0 "$installer" 2>/dev/null; do sleep 1; done
        settle "$prefix"
    else
        say "clearing an unfinished install from $prefix"
        rm -rf "$prefix"
        rm -f "$prefix.installing"
    fi
}

# conda_install PREFIX PACKAGE...
conda_install() {
    local prefix=$1
    shift
    mkdir -p "$cache" || return
    if ! ln -s "$$" "$prefix.installing" 2>/dev/null; then
        [[ -L $prefix.installing ]] || die "cannot write to $cache"
        settle "$prefix"
        [[ -d $prefix/conda-meta ]] || conda_install "$prefix" "$@"
        return
    fi
    say "installing $* in $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 || return
    rm "$prefix.installing"
    hash -r
}

conda_install_toolchain() {
    conda_install "$tools" "rust=$rust_version" "rust-std-$wasm_target=$rust_version" \
        "trunk=$trunk_version" "binaryen=$binaryen_version" || die "micromamba could not install the toolchain"
}

# cargo_install CRATE VERSION [CARGO ARGS...]
# Cargo puts a program in place only once it is whole, so an interruption leaves nothing to clear.
cargo_install() {
    say "building $1 $2 in $tools, which takes a few minutes"
    # These tools are quick enough unoptimised, and build several times sooner.
    CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --force --root "$tools" "$1" --version "$2" "${@:3}" >&2
    hash -r
}

have_rust() { have cargo && at_least rustc "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")"; }
have_wasm_target() { [[ -d $(rustc --print sysroot)/lib/rustlib/$wasm_target ]]; }
have_trunk() { at_least trunk "$trunk_version"; }
have_wasm_opt() { at_least wasm-opt "$binaryen_version"; }

# Whether the rustc on PATH is the one that rustup would run, and so gets the targets that it adds.
rustc_is_rustups() { [[ $(rustc --print sysroot 2>/dev/null)/bin/rustc -ef $(rustup which rustc 2>/dev/null) ]]; }

# Beside the user's default toolchain, which stays as it is.
use_rustup_toolchain() {
    if ! rustup run "$rust_version" rustc --version >/dev/null 2>&1; then
        say "installing Rust $rust_version with rustup"
        rustup toolchain install "$rust_version" --profile minimal >&2
    fi
    export RUSTUP_TOOLCHAIN=$rust_version
    # Only rustup's own proxies read that. A system's Rust may be ahead of them on PATH.
    rustc_is_rustups || PATH=$(dirname "$(rustup which rustc)"):$PATH
    have_rust || die "rustup's Rust $rust_version does not run: try rustup toolchain uninstall $rust_version"
}

# Trunk's lock file holds libdeflate 1.23, whose AVX-512 code GCC 16 refuses. Its own switches leave that out.
cargo_install_trunk() {
    local lacks=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    CFLAGS="${CFLAGS:-} ${lacks}_AVX512VNNI ${lacks}_VPCLMULQDQ" cargo_install trunk "$trunk_version" --locked
}

download_wasm_opt() {
    local system name=binaryen-version_$binaryen_version unpacked
    case $(uname -sm) in
        "Linux x86_64") system=x86_64-linux ;;
        "Linux aarch64") system=aarch64-linux ;;
        "Darwin x86_64") system=x86_64-macos ;;
        "Darwin arm64") system=arm64-macos ;;
        *) die "install wasm-opt $binaryen_version or later (it is part of Binaryen), then try again" ;;
    esac
    say "downloading wasm-opt $binaryen_version to $cache/binaryen"
    mkdir -p "$cache"
    unpacked=$(mktemp -d "$cache/binaryen.XXXXXX")
    if ! curl --fail --silent --show-error --location \
        "https://github.com/WebAssembly/binaryen/releases/download/version_$binaryen_version/$name-$system.tar.gz" |
        tar -xzf - -C "$unpacked" --strip-components 1; then
        rm -rf "$unpacked"
        die "could not download wasm-opt: install Binaryen $binaryen_version or later, then try again"
    fi
    rm -rf "$cache/binaryen"
    mv "$unpacked" "$cache/binaryen"
    hash -r
}

need_rust() {
    have cc || die "Rust needs a C linker: install build-essential or gcc, or on macOS run xcode-select --install"
    settle "$tools"
    if have_rust; then
        return
    elif have micromamba; then
        conda_install_toolchain
    elif have rustup; then
        use_rustup_toolchain
    else
        die "Rust is missing or too old: install rustup (https://rustup.rs) or micromamba, then try again"
    fi
}

need_wasm_tools() {
    need_rust
    if have_wasm_target && have_trunk && have_wasm_opt; then
        :
    elif have micromamba; then
        conda_install_toolchain
    else
        if ! have_wasm_target; then
            have rustup || die "Rust has no $wasm_target target: install rustup (https://rustup.rs) or micromamba"
            rustc_is_rustups || use_rustup_toolchain
            say "adding the $wasm_target target with rustup"
            rustup target add "$wasm_target" >&2
        fi
        have_trunk || cargo_install_trunk
        have_wasm_opt || download_wasm_opt
    fi

    # The program must match the crate exactly. No --locked: its own lock file does not always resolve.
    local bindgen
    bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' "$root/Cargo.lock")
    [[ $(version_of wasm-bindgen) == "$bindgen" ]] || cargo_install wasm-bindgen-cli "$bindgen" --bin wasm-bindgen
    # It cannot say its own version.
    if ! have wasm-split-cli || ! grep -qs "wasm_split_cli_support $splitter_version " "$tools/.crates.toml"; then
        cargo_install wasm_split_cli_support "$splitter_version" --features build-binary
    fi
}

need_rust_linters() {
    if cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; then return; fi
    have rustup || die "install rustfmt and clippy, then try again"
    say "adding rustfmt and clippy with rustup"
    rustup component add rustfmt clippy >&2
}

# want PROGRAM VERSION
# Fails if the program cannot be had cheaply.
want() {
    settle "$cache/$1"
    have "$1" || { have micromamba && conda_install "$cache/$1" "$1=$2"; }
}
