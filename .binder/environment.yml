# For Binder. The kernel is compiled by postBuild.
channels:
  - conda-forge
dependencies:
  - rust=1.95
  - rust-src=1.95
