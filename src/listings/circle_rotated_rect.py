import math
from circle_rect import circle_rect_collision


def circle_rotated_rect_collision(cx, cy, r, mx, my, w, h, degrees):
    ox = cx - mx
    oy = cy - my
    angle = degrees * math.pi / 180
    cos = math.cos(angle)
    sin = math.sin(angle)
    u = ox * cos + oy * sin
    v = oy * cos - ox * sin
    return circle_rect_collision(u, v, r, -w / 2, -h / 2, w, h)
