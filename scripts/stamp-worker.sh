#!/usr/bin/env bash
# Trunk's post_build hook. Writes the build's files and their hashes into the staged sw.js,
# which accepts no others. A browser looks for a new build only when the bytes of the worker change.
set -euo pipefail
export LC_ALL=C

# shellcheck source=scripts/sha256.sh
. "$(dirname "$0")/sha256.sh"

cd "${TRUNK_STAGING_DIR:?is set by Trunk to the folder of the built site}"

stamp='^const BUILD = '
if ! grep -q "$stamp" sw.js; then
    echo "stamp-worker: $PWD/sw.js is missing or has no BUILD line" >&2
    exit 1
fi

# Leaves out dot files, which many hosts refuse to serve, and the two files that the app never fetches.
files() { find . -type f ! -path ./sw.js ! -path ./preview.jpg ! -path ./notices.txt ! -path '*/.*' | cut -c3- | sort; }

# "name": "its SHA-256", and so on.
hashes=$(files | while IFS= read -r file; do
    printf '"%s": "%s"\n' "$(printf '%s' "$file" | sed 's/["\]/\\&/g')" "$(sha256 <"$file")"
done | paste -sd, -)

hash=$({ grep -v "$stamp" sw.js && printf '%s' "$hashes"; } | sha256 | cut -c1-16)
line="const BUILD = { hash: \"$hash\", files: {$hashes} };"
worker=$(LINE=$line awk -v stamp="$stamp" '{ print ($0 ~ stamp ? ENVIRON["LINE"] : $0) }' sw.js)
printf '%s\n' "$worker" >sw.js
