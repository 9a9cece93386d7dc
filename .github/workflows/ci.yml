# Tests each push and pull request, and deploys the site from main to GitHub Pages.
name: Test and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: rust
            command: npm test -- --all --rust
          - name: node
            command: npm test -- --all --node
          - name: browser
            command: npm test -- --all --browser
          - name: lint
            command: npm run lint
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      # The oldest Python that the command supports, which one test runs it with.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.8"
      # Pinned, so that a new lint of clippy cannot block a deployment.
      - run: |
          rustup toolchain install 1.95.0 --profile default
          rustup default 1.95.0
      # Keeps the compiled dependencies, until `Cargo.lock` or the compiler changes.
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.name }}
      # The runner already has Chrome, Firefox, g++, a JDK and Python.
      - if: matrix.name == 'node' || matrix.name == 'browser'
        run: |
          sudo apt-get update
          sudo apt-get install -y webkit2gtk-driver xvfb fonts-nanum
      - run: ${{ matrix.command }}
      - uses: actions/upload-pages-artifact@v5
        if: github.ref == 'refs/heads/main' && matrix.name == 'browser'
        with:
          path: dist/site

  deploy:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    concurrency:
      group: pages
      cancel-in-progress: false
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
