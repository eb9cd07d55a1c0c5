name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  zip:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install .
      - name: Check that the tag is the package's version
        run: test "minesweeper ${GITHUB_REF_NAME#v}" = "$(minesweeper --version)"
      - run: minesweeper deploy --zip minesweeper.zip
      - run: minesweeper deploy --zip minesweeper-app.zip --app
      - name: Make the zips of the other languages
        run: |
          for po in minesweeper/host/languages/*.po; do
            code=$(basename "$po" .po)
            minesweeper deploy --zip "minesweeper-$code.zip" --language "$code"
            minesweeper deploy --zip "minesweeper-app-$code.zip" --language "$code" --app
          done
      - name: Attach the zips to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag \
            --notes "Unzip minesweeper.zip, and drag what is in it to the CIRCUITPY drive. For Fruit Jam OS, unzip minesweeper-app.zip, and drag apps/Minesweeper into the drive's apps folder. Zips that end in -de, -es and -fr are in German, Spanish and French."
          gh release upload "$GITHUB_REF_NAME" minesweeper*.zip --clobber
