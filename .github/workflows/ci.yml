name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# The runs of one branch take turns. A run on main is never cancelled, since it may be publishing.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian packages all three browsers plainly, where Ubuntu wraps two of them in snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: actions/cache@v6
        with:
          path: |
            /usr/local/cargo/registry
            /usr/local/cargo/sinapsis-tools
            target
          key: cargo-${{ hashFiles('Cargo.lock', 'crates/server/Cargo.lock', 'scripts/setup/rust.mjs') }}
          restore-keys: cargo-
      # Git and Firefox both refuse folders that belong to another user, as the runner's do in a container.
      - run: chown -R root . "$HOME"
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  portable:
    strategy:
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        # A space and an accent, as in the name of many a user's folder.
        working-directory: clube de Faísca
    steps:
      - uses: actions/checkout@v7
        with:
          path: clube de Faísca
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run build:server
      - run: npm test -- native node

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      # An old run can be started again, and must not publish over a newer commit.
      - id: head
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/$GITHUB_REF_NAME" --jq .object.sha)
          echo "sha=$sha" >> "$GITHUB_OUTPUT"
      - id: deploy
        if: steps.head.outputs.sha == github.sha
        uses: actions/deploy-pages@v5
