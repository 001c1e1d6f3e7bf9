"""Tells an author how hard a level or a project is, and why.

`study` searches and simulates one level, and `findings` holds the result, from which come the
`flags`. `survey` does that for many levels. `page` writes them as HTML, and `figures` as JSON.
"""
