name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  package:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev package
      - name: Check that the tag names this version
        run: test -f "build/packages/upshade-${GITHUB_REF_NAME#v}-shaders.zip"
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages
  try:
    needs: package
    runs-on: ubuntu-24.04
    container: ubuntu:22.04
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends curl
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: /tmp/packages
      - name: Try the Linux archive and the action on the oldest system that they promise
        uses: ./
        with:
          downloads: file:///tmp/packages
          paths: generated/mpv
          host: vulkan
  publish:
    needs: try
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
