name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      # Ubuntu 24.04 otherwise keeps Chromium from starting its sandbox, in which generated games are tested.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  export:
    needs: test
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm ci --no-audit --no-fund
      - name: Download the club's real assets, which the site can do without
        run: npm run -s nori -- assets
        continue-on-error: true
      - id: address
        uses: actions/configure-pages@v6
      - run: npm run -s nori -- export "$RUNNER_TEMP/site" --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.address.outputs.base_url }}
      - name: Offer the site as a ZIP
        uses: actions/upload-artifact@v7
        with:
          name: nori-arcade
          path: ${{ runner.temp }}/site
      - name: Point the hosted pages at the services, if the repository's NORI_SERVICES variable names them
        if: vars.NORI_SERVICES != ''
        env:
          SERVICES: ${{ toJSON(vars.NORI_SERVICES) }}
        run: |
          printf 'window.NORI_CONFIG = { services: %s };\n' "$SERVICES" > "$RUNNER_TEMP/site/config.js"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  # A job of its own, so that a re-run uploads no second artefact, which the deployment would refuse.
  publish:
    needs: export
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
