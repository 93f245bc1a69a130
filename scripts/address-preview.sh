#!/usr/bin/env bash
# Trunk's post_build hook. Most chat apps show the preview picture only if its address is absolute,
# which it can be once SANDTABLE_URL says where the site will live.
set -euo pipefail

[[ -n ${SANDTABLE_URL:-} ]] || exit 0
cd "${TRUNK_STAGING_DIR:?is set by Trunk to the folder of the built site}"

plain_address='^https?://[A-Za-z0-9._~:/%-]+$'
if ! [[ $SANDTABLE_URL =~ $plain_address ]]; then
    echo "address-preview: SANDTABLE_URL should be like https://example.org/sandtable/, not '$SANDTABLE_URL'" >&2
    exit 1
fi

page=$(sed "s|content=\"preview.jpg\"|content=\"${SANDTABLE_URL%/}/preview.jpg\"|" index.html)
printf '%s\n' "$page" >index.html
