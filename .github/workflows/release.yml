name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, binary: judge }
          - { os: macos-latest, target: aarch64-apple-darwin, binary: judge }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, binary: judge.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: ${{ matrix.binary }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable && rustup default stable && rustup target add "$TARGET"
      # On Linux this builds in a container with an old C library, so the program runs on old systems too.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out dist
      - name: Judge a program with the new wheel
        run: pipx run --spec ./dist/*.whl judge run solutions/knight/accepted/knight.py
      - run: cp "target/$TARGET/release/$BINARY" . && tar -czf "judge-$TARGET.tar.gz" "$BINARY" LICENSE README.md
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            judge-*.tar.gz
            dist/*.whl

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes judge-*.tar.gz dist/*.whl
        env:
          GH_TOKEN: ${{ github.token }}
