import math


def ring_point(a, b, r, n, turn, i):
    phi = turn * math.pi / 180
    theta = phi + 2 * math.pi * i / n
    x = a + r * math.cos(theta)
    y = b + r * math.sin(theta)
    return (x, y)
