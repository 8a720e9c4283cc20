from rect_normal import rect_normal
from push_out import push_out
from reflect import reflect


def bounce_off_rect(cx, cy, r, vx, vy, rx, ry, w, h, e):
    nx, ny, d = rect_normal(cx, cy, rx, ry, w, h)
    position = (cx, cy)
    velocity = (vx, vy)
    if d <= r:
        position = push_out(cx, cy, r, nx, ny, d)
        velocity = reflect(vx, vy, nx, ny, e)
    return [position, velocity]
