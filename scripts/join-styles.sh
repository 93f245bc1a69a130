#!/usr/bin/env bash
# Trunk's pre_build hook. Joins the stylesheets into the one that index.html links, so that the
# first visit makes one request for them.
set -euo pipefail

# In the order of the cascade.
sheets=(base start dice table play play-layout panels tools umpire pages print editor pictures sharing saved replay review report lab)
joined=target/styles/sandtable.css

for file in static/css/*.css; do
    if [[ " ${sheets[*]} " != *" $(basename "$file" .css) "* ]]; then
        echo "join-styles: add $file to the list in $0" >&2
        exit 1
    fi
done

mkdir -p "$(dirname "$joined")"
for sheet in "${sheets[@]}"; do cat "static/css/$sheet.css"; done >"$joined"
