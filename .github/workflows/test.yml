name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  unix:
    name: ${{ matrix.os }}, PHP ${{ matrix.php }} ${{ matrix.ts }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
        php: ['8.1', '8.2', '8.3', '8.4', '8.5', '8.6']
        ts: [nts, ts]
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: ${{ matrix.php }}
          coverage: none
          tools: phpize, php-config
        env:
          phpts: ${{ matrix.ts }}
      - name: Build
        run: |
          phpize
          ./configure
          make -j3
      - name: Test
        run: XPROF_TEST_EXTENSION="$PWD/modules/xprof.so" make test TESTS='-q -j3 --show-diff tests'
      - name: Install, and profile a script
        run: |
          sudo make install prefix=/usr/local
          xprof run -o "$RUNNER_TEMP/example.xprof" examples/newsletter.php
          xprof report -o "$RUNNER_TEMP/example.html" "$RUNNER_TEMP/example.xprof"

  windows:
    name: windows, PHP ${{ matrix.php }} ${{ matrix.ts }}
    runs-on: windows-2022
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        php: ['8.1', '8.2', '8.3', '8.4', '8.5', '8.6']
        ts: [nts, ts]
    steps:
      - uses: actions/checkout@v4
      - name: Build and test
        uses: php/php-windows-builder/extension@v1
        with:
          php-version: ${{ matrix.php }}
          arch: x64
          ts: ${{ matrix.ts }}
          args: --enable-xprof
          libs: zlib
