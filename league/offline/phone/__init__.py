"""What runs on the phone alone, under Pyodide. static/js/offline/python.js starts it."""
