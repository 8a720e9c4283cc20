import math


def ring_points(a, b, r, n, turn):
    share = 2 * math.pi / n
    phi = turn * math.pi / 180
    points = []
    for i in range(n):
        theta = phi + i * share
        x = a + r * math.cos(theta)
        y = b + r * math.sin(theta)
        points.append((x, y))
    return points
