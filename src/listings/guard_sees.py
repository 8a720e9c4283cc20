import math


def guard_sees(gx, gy, fx, fy, px, py, r, degrees):
    dx = px - gx
    dy = py - gy
    distance_squared = dx * dx + dy * dy
    ahead = fx * dx + fy * dy
    alpha = degrees * math.pi / 180
    needed = math.sqrt(distance_squared) * math.cos(alpha)
    return distance_squared <= r * r and ahead >= needed
