name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      HOME_PAGE: ${{ github.server_url }}/${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - name: Package
        run: >-
          npm run package --
          --version "${TAG#v}"
          --url "$HOME_PAGE"
          --manifest "$HOME_PAGE/releases/latest/download/system.json"
          --download "$HOME_PAGE/releases/download/$TAG/rising-legends.zip"
      - name: Publish
        run: gh release create "$TAG" dist/rising-legends.zip dist/system.json --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
