name: Checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The upgrade tests deploy earlier releases.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install -y espeak-ng lame xvfb xdotool
      - run: bash .ci/run

  firmware:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        circuitpython: ["10.2.1", "9.2.9"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y mtools
      - name: Download the official image and the boot ROM
        working-directory: ${{ runner.temp }}
        env:
          IMAGE: adafruit-circuitpython-raspberry_pi_pico-en_US-${{ matrix.circuitpython }}.uf2
        run: |
          curl -fsSL -o pico.uf2 "https://downloads.circuitpython.org/bin/raspberry_pi_pico/en_US/$IMAGE"
          curl -fsSLO https://github.com/raspberrypi/pico-bootrom-rp2040/releases/download/b1/b1.elf
      - run: make test-firmware FIRMWARE="$RUNNER_TEMP/pico.uf2"
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures-${{ matrix.circuitpython }}
          path: build/firmware-failures
