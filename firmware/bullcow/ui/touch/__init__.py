"""Taps, and the parts that only a touch screen has. Other boards never load these."""
