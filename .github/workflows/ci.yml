name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages all three browsers plainly, where Ubuntu wraps two of them in snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/cache@v4
        with:
          path: |
            /usr/local/cargo/registry
            /usr/local/cargo/sinapsis-tools
            target
          key: cargo-${{ hashFiles('Cargo.lock', 'scripts/setup/rust.mjs') }}
          restore-keys: cargo-
      # Git and Firefox both refuse folders that belong to another user, as the runner's do in a container.
      - run: chown -R root . "$HOME"
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
