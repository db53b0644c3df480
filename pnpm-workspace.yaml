packages:
  - apps/*
  - packages/*

saveExact: true

# Each ships its binary in a platform package.
allowBuilds:
  esbuild: false
  pnpm: false
