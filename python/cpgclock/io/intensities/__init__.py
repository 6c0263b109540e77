"""Red and green intensities, from IDAT files or from an `RGChannelSet`, as betas.

`manifests` says what each bead measures, `noob` makes one sample's betas, and `sources` a cohort's.
"""
