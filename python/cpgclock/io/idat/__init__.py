"""IDAT files: `folders` finds and pairs them, and `parser` reads one."""
