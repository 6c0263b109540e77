"""The best few features of a ridge regression, searched on its Gram matrix.

Forward selection, then sequential replacement (Miller 2002, Subset Selection in Regression).
"""

import numpy as np

SWAP_ROUNDS = 5


def best_subset(gram: np.ndarray, xty: np.ndarray, size: int, fixed: list[int]) -> list[int]:
    """Add the feature that gains most until there are `size`, then swap while that gains.

    `gram` is x'x plus the ridge penalties and `xty` is x'y. The `fixed` features stay in.
    """

    def best_beside(chosen: list[int]) -> int:
        solved = np.linalg.inv(gram[np.ix_(chosen, chosen)]) @ gram[chosen]
        unexplained = np.diag(gram) - np.einsum("ij,ij->j", solved, gram[chosen])
        gain = (xty - xty[chosen] @ solved) ** 2 / np.maximum(unexplained, 1e-12)
        gain[chosen] = -1
        return int(gain.argmax())

    chosen = list(fixed)
    while len(chosen) < min(size, len(xty)):
        chosen.append(best_beside(chosen))
    for _ in range(SWAP_ROUNDS):
        before = list(chosen)
        for at in range(len(fixed), len(chosen)):
            chosen[at] = best_beside(chosen[:at] + chosen[at + 1 :])
        if chosen == before:
            break
    return chosen
