"""Memory Drifters. Rule numbers such as R10 refer to rulebook/en.md."""
