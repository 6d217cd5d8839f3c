"""What the tests of the programs share. conftest.py says how to write a test."""
