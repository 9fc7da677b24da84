# SPDX-License-Identifier: GPL-3.0-or-later
# Tests and packages for three systems. docs/contributing/packaging.md lists the secrets that turn on signing.
name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # The trials of the packages and the test of the bastion make namespaces.
    container: { image: 'debian:12', options: --privileged --init }
    env:
      LAGWARDEN_CACHE: /var/cache/lagwarden
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none, generate-run-shell: false }
      - uses: actions/cache@v4
        with:
          path: |
            /var/cache/lagwarden/*
            !/var/cache/lagwarden/systems
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - run: .ci/run
      - run: ./dev package linux && ./dev try-packages linux
      - uses: actions/upload-artifact@v4
        with: { name: packages-linux, path: "dist/lagwarden*\ndist/Containerfile" }

  windows-cross:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container: { image: 'debian:12', options: --init }
    env:
      LAGWARDEN_CACHE: /var/cache/lagwarden
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none, generate-run-shell: false }
      - uses: actions/cache@v4
        with:
          path: /var/cache/lagwarden/windows
          key: windows-${{ hashFiles('packaging/windows/**', 'packaging/cmake/qcustomplot/**', 'packaging/librdkafka-source.sh') }}
      - name: Package, signed if there is a certificate
        shell: bash
        env:
          PEM: ${{ secrets.WINDOWS_SIGNING_PEM }}
          LAGWARDEN_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
        run: |
          if [[ -n $PEM ]]; then
            LAGWARDEN_SIGNING_PEM=$(mktemp)
            export LAGWARDEN_SIGNING_PEM
            trap 'rm "$LAGWARDEN_SIGNING_PEM"' EXIT
            printenv PEM >"$LAGWARDEN_SIGNING_PEM"
          fi
          env -u PEM ./dev package windows
      - run: ./dev try-packages windows
      - uses: actions/upload-artifact@v4
        with: { name: packages-windows, path: dist/lagwarden* }

  windows:
    needs: windows-cross
    runs-on: windows-2025
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with: { name: packages-windows }
      - name: Install, and read a drill
        run: |
          Start-Process -Wait (Get-Item lagwarden-*-setup.exe) /S
          $bin = "$env:ProgramFiles\Lagwarden\bin"
          $status = & "$bin\lagwarden-cli.exe" status --drill stalled --json | ConvertFrom-Json
          if ($status.groups[0].backlog -le 0) { throw 'The drill shows no lag.' }
          $window = Start-Process -PassThru "$bin\lagwarden.exe" '--drill stalled'
          Start-Sleep 15
          if ((Get-Process -Id $window.Id).MainWindowTitle -notlike '*stalled*') { throw 'No window shows.' }
          Stop-Process -Id $window.Id

  macos:
    runs-on: macos-26
    timeout-minutes: 90
    env:
      HAS_CERTIFICATE: ${{ secrets.MACOS_SIGNING_PEM != '' }}
      HAS_NOTARY: ${{ secrets.MACOS_NOTARY_KEY != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none, generate-run-shell: false }
      - run: ./dev test
      - name: Import the certificate
        if: env.HAS_CERTIFICATE == 'true'
        env:
          PEM: ${{ secrets.MACOS_SIGNING_PEM }}
          IDENTITY: ${{ vars.MACOS_SIGNING_IDENTITY }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          printenv PEM >"$RUNNER_TEMP/signing.pem"
          security create-keychain -p '' "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security import "$RUNNER_TEMP/signing.pem" -k "$keychain" -f pemseq -t agg -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k '' "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          rm "$RUNNER_TEMP/signing.pem"
          echo "LAGWARDEN_SIGNING_IDENTITY=$IDENTITY" >>"$GITHUB_ENV"
      - run: ./dev package
      - name: Mount the image, and read a drill
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          app=$RUNNER_TEMP/image/lagwarden.app
          codesign --verify --deep --strict "$app"
          "$app/Contents/MacOS/lagwarden-cli" status --drill stalled --json | jq -e '.groups[0].backlog > 0'
          LAGWARDEN_HOME=$RUNNER_TEMP/home "$app/Contents/MacOS/lagwarden" --drill stalled &
          sleep 15
          kill $!
          wait $! || true
          grep 'brokers answer' "$RUNNER_TEMP/home/lagwarden.log"
          hdiutil detach "$RUNNER_TEMP/image"
      - name: Notarise
        if: env.HAS_CERTIFICATE == 'true' && env.HAS_NOTARY == 'true'
        env:
          KEY: ${{ secrets.MACOS_NOTARY_KEY }}
          KEY_ID: ${{ vars.MACOS_NOTARY_KEY_ID }}
          ISSUER: ${{ vars.MACOS_NOTARY_ISSUER }}
        run: |
          printenv KEY >"$RUNNER_TEMP/notary.p8"
          codesign --sign "$LAGWARDEN_SIGNING_IDENTITY" --timestamp dist/*.dmg
          xcrun notarytool submit dist/*.dmg --wait --key "$RUNNER_TEMP/notary.p8" --key-id "$KEY_ID" --issuer "$ISSUER"
          xcrun stapler staple dist/*.dmg
      - uses: actions/upload-artifact@v4
        with: { name: packages-macos, path: dist/lagwarden* }

  checksums:
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: packages-*, merge-multiple: true }
      - name: List the checksums, signed if there is a key
        env:
          KEY: ${{ secrets.GPG_SIGNING_KEY }}
        run: |
          sha256sum lagwarden* Containerfile >SHA256SUMS
          if [[ -n $KEY ]]; then
            printenv KEY | gpg --batch --import
            gpg --batch --armor --detach-sign SHA256SUMS
          fi
      - uses: actions/upload-artifact@v4
        with: { name: release, path: . }
