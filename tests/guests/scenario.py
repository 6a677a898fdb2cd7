"""usage: scenario.py PARLOR MODULE NAME"""
import importlib
import sys

import table

table.program, module, name = sys.argv[1:]
getattr(importlib.import_module(module), f"test_{name}")()
