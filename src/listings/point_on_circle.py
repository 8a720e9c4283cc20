import math


def point_on_circle(a, b, r, degrees):
    theta = degrees * math.pi / 180
    cos = math.cos(theta)
    sin = math.sin(theta)
    dx = r * cos
    dy = r * sin
    return (a + dx, b + dy)
