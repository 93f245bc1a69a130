# shellcheck shell=bash

# Of the standard input, in hexadecimal. macOS has no sha256sum.
sha256() {
    if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-64
}
