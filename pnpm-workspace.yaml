packages:
  - apps/*
  - packages/*

saveExact: true

# Each ships its binary in a platform package, or is an optional accelerator.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - esbuild
  - msgpackr-extract
