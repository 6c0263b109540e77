"""The method for shallow sequencing: screening sites, and fitting a likelihood of their reads."""
