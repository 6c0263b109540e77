"""Build, evaluate and share epigenetic clocks."""

import lazy_loader as _lazy_loader

__version__ = "0.3.0"

# The exports are the imports in `__init__.pyi`. Each is made on first use, so that scoring never
# loads what only training needs.
__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)
