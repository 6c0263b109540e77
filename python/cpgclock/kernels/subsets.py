"""The best few features of a ridge regression, searched on its Gram matrix."""

import numpy as np

SWAP_ROUNDS = 5


def best_subset(gram: np.ndarray, pull: np.ndarray, size: int, fixed: list[int]) -> list[int]:
    """Add the feature that gains most until there are `size`, then swap while that gains.

    `gram` is x'x plus the ridge penalties and `pull` is x'y. The `fixed` features stay in.
    """

    def best_beside(chosen: list[int]) -> int:
        solved = np.linalg.inv(gram[np.ix_(chosen, chosen)]) @ gram[chosen]
        room = np.diag(gram) - np.einsum("ij,ij->j", solved, gram[chosen])
        gain = (pull - pull[chosen] @ solved) ** 2 / np.maximum(room, 1e-12)
        gain[chosen] = -1
        return int(gain.argmax())

    chosen = list(fixed)
    while len(chosen) < min(size, len(pull)):
        chosen.append(best_beside(chosen))
    for _ in range(SWAP_ROUNDS):
        before = list(chosen)
        for at in range(len(fixed), len(chosen)):
            chosen[at] = best_beside(chosen[:at] + chosen[at + 1 :])
        if chosen == before:
            break
    return chosen
