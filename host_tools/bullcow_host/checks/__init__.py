"""Developers' measurements: budgets, benchmarks, the monkey and the gallery."""
