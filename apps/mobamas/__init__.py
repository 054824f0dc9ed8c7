"""Mobamas werewolf. Rule numbers such as M11 refer to rulebook/en.md."""
