"""Makes a game into a web page, which runs it in Pyodide."""
