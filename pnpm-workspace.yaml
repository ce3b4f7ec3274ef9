packages:
  - packages/*
  - apps/*
  - tools/*

allowBuilds:
  esbuild: false
  nx: false

updateNotifier: false
