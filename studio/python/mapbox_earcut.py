"""That package has no WebAssembly wheel, so this calls the JavaScript library that it ports."""

import numpy as np
from earcut import triangulate
from pyodide.ffi import to_js


def triangulate_float64(points, ring_ends):
    corners = triangulate(to_js(points.ravel().tolist()), to_js(ring_ends[:-1].tolist()))
    return np.array(corners.to_py(), np.uint32)
