"""Finds the texts that players see, and keeps PO files up to date with them."""
