"""Yotaku: the shared platform and its games."""
