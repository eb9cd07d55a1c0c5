name: Checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The upgrade tests deploy earlier releases.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v3
      - run: sudo apt-get update && sudo apt-get install -y espeak-ng lame xvfb xdotool mtools
      - run: bash .ci/run

  firmware:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        circuitpython: ["10.2.1", "9.2.9"]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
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
        uses: actions/upload-artifact@v7
        with:
          name: failures-${{ matrix.circuitpython }}
          path: build/firmware-failures
