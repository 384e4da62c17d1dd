"""Each random procedure has its own stream, so that adding one changes no other."""

import hashlib

import numpy as np


def generator(seed: int, address: str) -> np.random.Generator:
    digest = hashlib.sha256(f"{seed}:{address}".encode()).digest()
    return np.random.Generator(np.random.PCG64(int.from_bytes(digest)))
