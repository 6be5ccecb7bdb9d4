name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v5
        # The upgrade test builds an earlier release from the history.
        with: { persist-credentials: false, fetch-depth: 0 }
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # Not as root: the script calls sudo itself if Java, Maven or PostgreSQL is missing.
      - run: bash .ci/run

  deploy-files:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: azure/setup-helm@v4
        with: { version: v4.2.0 }
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: deploy/validate

  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 24, cache: npm }
      - run: docker compose up --build --wait --wait-timeout 300
      - name: Play one refund through the proxy
        run: >-
          node deploy/smoke.mjs http://127.0.0.1:3000
          docker compose run --rm -T keys token --key /keys/private.jwk.json
      - run: node tools/install.mjs
      - name: Run the event store suite against EventStoreDB
        run: npx jest libs/event-store
        env:
          EVENTSTORE_URL: esdb://127.0.0.1:2113?tls=false
      - if: failure()
        run: docker compose ps --all && docker compose logs --no-color --tail 300
      - if: always()
        run: docker compose down --volumes
