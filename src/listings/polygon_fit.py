import math


def polygon_fit(r, n):
    half = math.pi / n
    gap = r - r * math.cos(half)
    side = 2 * r * math.sin(half)
    ratio = n * side / (2 * r)
    return (gap, ratio)
