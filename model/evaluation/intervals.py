"""How sure a measured share is."""

from typing import Any

import numpy as np


def wilson(right: Any, count: Any, z: float = 1.96) -> tuple[Any, Any]:
    """Wilson's interval. Unlike SciPy's, it takes arrays and expected, fractional counts."""
    centre = (right + z**2 / 2) / (count + z**2)
    spread = z * np.sqrt(right * (count - right) / np.maximum(count, 1) + z**2 / 4) / (count + z**2)
    return np.clip(centre - spread, 0, 1), np.clip(centre + spread, 0, 1)
