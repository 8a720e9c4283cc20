import math


def time_of_impact(cx, cy, r1, sx, sy, px, py, r2):
    reach = r1 + r2
    mx = cx - px
    my = cy - py
    a = sx * sx + sy * sy
    b = 2 * (mx * sx + my * sy)
    c = mx * mx + my * my - reach * reach
    discriminant = b * b - 4 * a * c
    if c <= 0:
        return 0
    if b >= 0 or discriminant < 0:
        return None
    t = (-b - math.sqrt(discriminant)) / (2 * a)
    return t
