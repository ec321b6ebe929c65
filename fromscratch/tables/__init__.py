"""A user's own table: `reading` finds its columns, `studying` does the mathematics on them, and
`reporting` puts the results into words, JSON, CSV and a page. `table` is the public face.

Nothing is imported here, so that `import fromscratch` stays quick.
"""
