"""The roles, by family, with the abilities that they are made of. See docs/adding-a-role.md."""
