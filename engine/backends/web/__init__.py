"""The back end of a web page. Python runs in Pyodide, and the scripts in `static` do the rest."""
