import math
from clamp import clamp


def rect_normal(cx, cy, rx, ry, w, h):
    dx = cx - clamp(cx, rx, rx + w)
    dy = cy - clamp(cy, ry, ry + h)
    d = math.hypot(dx, dy)
    if d > 0:
        nx = dx / d
        ny = dy / d
        return nx, ny, d
    left = cx - rx
    right = rx + w - cx
    low = cy - ry
    high = ry + h - cy
    room = min(left, right, low, high)
    if room == left or room == right:
        return (-1 if room == left else 1), 0, -room
    return 0, (-1 if room == low else 1), -room
