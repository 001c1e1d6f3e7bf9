"""Beam search, over the compact model or over real games."""
