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
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The oldest Python that the command supports, which one test runs it with.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.8"
      # Pinned, so that a new lint of clippy cannot block a deployment.
      - run: |
          rustup toolchain install 1.95.0 --profile default
          rustup default 1.95.0
      # The runner already has Chrome, Firefox, g++, a JDK and Python.
      - run: |
          sudo apt-get update
          sudo apt-get install -y webkit2gtk-driver xvfb fonts-nanum
      - run: npm test -- --all
      - run: npm run lint
      - uses: actions/upload-pages-artifact@v5
        if: github.ref == 'refs/heads/main'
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
