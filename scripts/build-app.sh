#!/usr/bin/env bash
# Trunk's post_build hook. Builds the app into a folder of the site, in the parts that src/app/parts/
# marks. Trunk cannot do it, since the wasm must be split between cargo and wasm-bindgen.
set -euo pipefail
export LC_ALL=C

# shellcheck source=scripts/sha256.sh
. "$(dirname "$0")/sha256.sh"

site=${TRUNK_STAGING_DIR:?is set by Trunk to the folder of the built site}
target=${CARGO_TARGET_DIR:-target}
if [[ $TRUNK_PROFILE == release ]]; then profile=small folder=small; else profile=dev folder=debug; fi
whole=$target/wasm32-unknown-unknown/$folder/sandtable-app.wasm
app=$target/app/$folder

# The relocations tell the splitter what refers to what.
cargo rustc --profile "$profile" --target wasm32-unknown-unknown --bin sandtable-app \
    --no-default-features --features app -- -C link-arg=--emit-relocs

if ! [[ $app/parts.js -nt $whole && $app/parts.js -nt $0 ]]; then
    rm -rf "$app"
    wasm-split-cli "$whole" "$app" --out-name sandtable-app
    wasm-bindgen "$app/sandtable-app.wasm" --out-dir "$app" --target web --no-typescript \
        --keep-lld-exports
    rm "$app/sandtable-app.wasm"
    if [[ $profile == small ]]; then
        # Functions of like names are alike, and compress better side by side.
        for part in "$app"/*.wasm; do wasm-opt -Oz --reorder-functions-by-name --quiet "$part" -o "$part"; done
    fi
    # Some hosts hide a file whose name begins with an underscore.
    bindings=$(sed 's|from "./__wasm_split.js"|from "./parts.js"|' "$app/sandtable-app.js")
    printf '%s\n' "$bindings" >"$app/sandtable-app.js"
    mv "$app/__wasm_split.js" "$app/parts.js"
fi

# The files of one build fit only each other, so they change their address together.
mkdir "$site/app"
cp "$app"/* static/app/*.js "$site/app"
name=app-$(cat "$site"/app/* | sha256 | cut -c1-16)
mv "$site/app" "$site/$name"
page=$(sed "s|=\"app/|=\"$name/|" "$site/index.html")
printf '%s\n' "$page" >"$site/index.html"
