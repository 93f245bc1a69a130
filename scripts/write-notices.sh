#!/usr/bin/env bash
# Trunk's post_build hook. Writes notices.txt: the licences of Rust's library and of every crate in the wasm.
set -euo pipefail
export LC_ALL=C

notices=${TRUNK_STAGING_DIR:?is set by Trunk to the folder of the built site}/notices.txt
cd "$(dirname "${BASH_SOURCE[0]}")/.."

target=wasm32-unknown-unknown
app=(--locked --no-default-features --features app)

fail() {
    echo "write-notices: $*" >&2
    exit 1
}

heading() { printf '\n%s\n%s\n' "================================================================================" "$1"; }

# authors MANIFEST
authors() {
    awk '/^authors = /, /\]$/' "$1" | sed -n 's/^[^"]*"\(.*\)"[^"]*$/\1/p' | sed 's/ *<[^>]*>//g' | paste -sd, - | sed 's/,/, /g'
}

# The tree leaves out macros and build scripts, which are not in the wasm. The metadata says where each crate lies.
crates=$(cargo tree "${app[@]}" --target "$target" --edges normal,no-proc-macro --prefix none --color never --format '{p} {l}' |
    sed -e 1d -e 's/ (\*)$//' | sort -u)
manifests=$(cargo metadata "${app[@]}" --filter-platform "$target" --format-version 1 |
    grep -o '"manifest_path":"[^"]*"' | cut -d'"' -f4)

{
    cat scripts/notices.txt
    while read -r name version licence; do
        version=${version#v}
        manifest=$(grep -F "/$name-$version/Cargo.toml" <<<"$manifests") || fail "cannot find the source of $name $version"
        heading "$name $version ($licence)"
        by=$(authors "$manifest")
        [[ -z $by ]] || echo "By $by"
        has_text=
        for file in "${manifest%/*}"/{LICEN[CS]E,UNLICENSE,COPYING,COPYRIGHT,NOTICE}*; do
            # The Apache licence is long, and stands once at the top.
            [[ -f $file && ${file##*/} != *APACHE* ]] || continue
            has_text=yes
            echo
            tr -d '\r' <"$file"
        done
        if [[ -z $has_text ]]; then
            [[ $licence =~ ^(MIT|Apache-2\.0|OR|[/\ ])+$ ]] || fail "$name $version has no text for its licence, '$licence'"
            printf '\nIts licence is given in full above.\n'
        fi
    done <<<"$crates"
} >"$notices"
