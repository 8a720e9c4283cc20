import math
from circle_rect import circle_rect_collision


def circle_rotated_rect_collision(cx, cy, r, mx, my, w, h, degrees):
    angle = math.radians(degrees)
    u = (cx - mx) * math.cos(angle) - (cy - my) * math.sin(angle)
    v = (cy - my) * math.cos(angle) + (cx - mx) * math.sin(angle)
    return circle_rect_collision(u, v, r, -w / 2, -h / 2, w, h)
