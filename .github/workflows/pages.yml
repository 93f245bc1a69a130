# Publishes the site on GitHub Pages, with both packages beside it. See docs/hosting.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, and never cut off half-way.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v6
      - name: Keep the tools that ./dev installs
        uses: actions/cache@v5
        with:
          path: ~/.cache/sandtable
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/tools.sh', 'Cargo.lock') }}
      - name: Build the site and its packages
        run: ./dev package
        env:
          SANDTABLE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Put the packages beside the site
        run: cp target/package/* target/site/package/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site/package

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
