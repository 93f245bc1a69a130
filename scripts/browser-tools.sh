# shellcheck shell=bash
# Finds or installs Node.js, the npm packages and the browsers. It builds on tools.sh.

: "${cache:?set by tools.sh}"

oldest_node=20.19

need_node() {
    settle "$cache/node"
    if have npm && at_least node "$oldest_node"; then return; fi
    have micromamba || die "install Node.js $oldest_node or later, with npm (https://nodejs.org), then try again"
    conda_install "$cache/node" nodejs=22 || die "micromamba could not install Node.js"
}

need_npm_packages() {
    # Copied last, so that an interrupted install is done again.
    local installed=node_modules/.installed-lock.json
    if cmp -s package-lock.json "$installed"; then return; fi
    say "installing the npm packages"
    npm ci --no-audit --no-fund --loglevel error >&2
    cp package-lock.json "$installed"
}

# apt_install PACKAGE...
apt_install() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    have apt-get || return
    if ((EUID != 0)); then
        have sudo || return
        as_root=(sudo "${as_root[@]}")
    fi
    say "installing $* with apt-get"
    # One unreachable source fails the update, though the others may be enough.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >&2
}

have_chromium() {
    node --input-type=module --eval '
        import { findChromium } from "./tests/browser/support/chromium.js";
        process.exit(findChromium() ? 0 : 1);'
}

need_chromium() {
    if have_chromium; then return; fi
    [[ -z ${CHROMIUM:-} ]] || die "CHROMIUM is '$CHROMIUM', which is not a program"
    local advice="install Chromium or Google Chrome, or set CHROMIUM to its path"
    apt_install chromium fonts-liberation || die "$advice"
    have_chromium || die "$advice"
}

need_browser_tools() {
    need_node
    need_npm_packages
    need_chromium
}

need_other_engines() {
    [[ $(uname) == Linux ]] || die "these tests need Linux, for WebKitGTK"
    if ! have WebKitWebDriver || ! have xvfb-run; then
        apt_install webkit2gtk-driver xvfb xauth fonts-liberation || die "install WebKitWebDriver and xvfb-run"
    fi
    have firefox-esr || have firefox || apt_install firefox-esr || die "install Firefox"
    want geckodriver 0.37 || cargo_install geckodriver 0.37.1 --locked
}
