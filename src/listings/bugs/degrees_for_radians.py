import math
from circle_rect import circle_rect_collision


def circle_rotated_rect_collision(cx, cy, r, mx, my, w, h, degrees):
    cos = math.cos(degrees)
    sin = math.sin(degrees)
    u = (cx - mx) * cos + (cy - my) * sin
    v = (cy - my) * cos - (cx - mx) * sin
    return circle_rect_collision(u, v, r, -w / 2, -h / 2, w, h)
