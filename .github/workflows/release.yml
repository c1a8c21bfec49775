# Keeps the packages and the container image as workflow artifacts. It publishes nothing.
name: Release

on:
  push: { tags: ["v[0-9]+.[0-9]+.[0-9]+"] }

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-latest
    # The same Debian as the Containerfile's, so that the program finds its glibc there.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install -y --no-install-recommends build-essential debhelper python3-wheel
      - run: packaging/build
      - name: Check that the tag is the program's version
        run: test "$(target/release/maitre --version)" = "maitre ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with: { name: packages, path: dist, if-no-files-found: error }

  container:
    needs: packages
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with: { name: packages, path: dist }
      - run: docker build -f deploy/Containerfile -t "maitre:${GITHUB_REF_NAME#v}" dist
      - name: Check that it serves
        run: |
          docker run -d -p 127.0.0.1:8080:8080 "maitre:${GITHUB_REF_NAME#v}"
          curl --fail --retry 20 --retry-delay 1 --retry-all-errors http://127.0.0.1:8080/healthz
      - run: docker save --output maitre-image.tar "maitre:${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with: { name: container, path: maitre-image.tar, if-no-files-found: error }
