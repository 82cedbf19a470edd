"""Gridogram: hide a quote in the smallest grid."""
