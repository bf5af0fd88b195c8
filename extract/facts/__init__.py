"""Whole facts from prose: a subject, a relation and a value, none of them known beforehand."""
